#!/usr/bin/env node
import { electronRuntime } from './lib/electron-runtime.js';
import { launchApp } from './lib/launch-app.js';
import { main } from './lib/processes.js';

await main(() => launchApp(process.argv.slice(2), electronRuntime));
