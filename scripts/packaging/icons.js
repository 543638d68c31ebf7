import { Resvg } from '@resvg/resvg-js';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../lib/processes.js';

export const ICON_SVG = join(root, 'assets', 'icon.svg');

const WINDOWS_SIZES = [16, 20, 24, 32, 40, 48, 64, 256];
/** A size appears twice where it is also the Retina form of half that size. */
const MAC_SIZES = { ic11: 32, ic12: 64, ic07: 128, ic08: 256, ic13: 256, ic09: 512, ic14: 512, ic10: 1024 };

export function iconPng(size) {
  const options = { fitTo: { mode: 'width', value: size }, font: { loadSystemFonts: false } };
  return new Resvg(readFileSync(ICON_SVG), options).render().asPng();
}

/** Writes the icon files that electron-builder.yml names. Each size is drawn afresh, and so is sharp. */
export function writeIcons(folder) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'icon.ico'), windowsIcon());
  writeFileSync(join(folder, 'icon.icns'), macIcon());
}

/** An ICO file is a header, a directory entry for each image, and then the images. */
function windowsIcon() {
  const images = WINDOWS_SIZES.map(iconPng);
  const header = Buffer.from([0, 0, 1, 0, images.length, 0]);
  const entryLength = 16;
  let offset = header.length + entryLength * images.length;
  const entries = images.map((image, index) => {
    const entry = Buffer.alloc(entryLength);
    // Width and height have one byte each, in which 0 stands for 256.
    entry.fill(WINDOWS_SIZES[index] % 256, 0, 2);
    entry.writeUInt16LE(1, 4); // colour planes
    entry.writeUInt16LE(32, 6); // bits per pixel
    entry.writeUInt32LE(image.length, 8);
    entry.writeUInt32LE(offset, 12);
    offset += image.length;
    return entry;
  });
  return Buffer.concat([header, ...entries, ...images]);
}

/** An ICNS file is one block that holds a block for each image. */
function macIcon() {
  const images = Object.entries(MAC_SIZES).map(([type, size]) => macBlock(type, iconPng(size)));
  return macBlock('icns', Buffer.concat(images));
}

function macBlock(type, body) {
  const header = Buffer.alloc(8);
  header.write(type, 'ascii');
  header.writeUInt32BE(header.length + body.length, 4);
  return Buffer.concat([header, body]);
}
