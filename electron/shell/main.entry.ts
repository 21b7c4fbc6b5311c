import { app, dialog } from 'electron';
import { startApplication } from './application.ts';

// Not awaited: Electron becomes ready only after this module has finished.
startApplication().catch((error: unknown) => {
  dialog.showErrorBox('Clauseworks could not start', String(error));
  app.exit(1);
});
