import { contextBridge, ipcRenderer } from 'electron';
import { EVENT_CHANNEL, REQUEST_CHANNEL, type AppEvent, type Bridge } from '../shared/ipc';

const bridge: Bridge = {
  request: (name, argument) => ipcRenderer.invoke(REQUEST_CHANNEL, name, argument),
  listen: (listener) => {
    ipcRenderer.on(EVENT_CHANNEL, (_source, event: AppEvent) => listener(event));
  },
};

contextBridge.exposeInMainWorld('kaboom', bridge);
