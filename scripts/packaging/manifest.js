import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../lib/processes.js';

export const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

const { name, version, author } = manifest;
const dist = join(root, 'dist');

export const MAINTAINER = `${author.name} <${author.email}>`;
export const DEBIAN_VERSION = version.replace('-', '~');
export const DEBIAN_ARCHITECTURE = process.arch === 'x64' ? 'amd64' : process.arch;
export const DEB_FILE = join(dist, `${name}_${version}_${DEBIAN_ARCHITECTURE}.deb`);
export const TARBALL_FILE = join(dist, `${name}-${version}-linux-${process.arch}.tar.gz`);
