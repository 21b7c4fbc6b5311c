import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge, WorkspaceEvent } from '../../core/api/contract.ts';

// The page gets these two functions and nothing else of Electron or Node.
const bridge: Bridge = {
  call: (name, params) => ipcRenderer.invoke('call', name, params),
  listen: (listener) => void ipcRenderer.on('event', (_, event: WorkspaceEvent) => listener(event)),
};

contextBridge.exposeInMainWorld('clauseworks', bridge);
