import {
  app,
  type BrowserWindow,
  type ContextMenuParams,
  Menu,
  type MenuItemConstructorOptions,
  shell,
} from 'electron';
import type { Menu as Commands } from '../../core/api/app.ts';
import { editionName } from '../files/edition.ts';
import { resourcePath } from '../files/resources.ts';

function showAbout(): void {
  const edition = editionName();
  // Linux has no defaults for these.
  app.setAboutPanelOptions({
    applicationName: edition ? `${app.name} for ${edition}` : app.name,
    applicationVersion: app.getVersion(),
    iconPath: resourcePath('icons', 'icon.png'),
  });
  app.showAboutPanel();
}

const help: MenuItemConstructorOptions[] = [
  { label: 'Third-party licences', click: () => void shell.openPath(resourcePath('third-party-licences.txt')) },
  { label: 'About Clauseworks', click: showAbout },
];

/** Electron has no menu for a right click, where a browser offers these. */
export function showTextMenu(window: BrowserWindow, { isEditable, selectionText }: ContextMenuParams): void {
  const roles = isEditable
    ? (['cut', 'copy', 'paste', 'selectAll'] as const)
    : selectionText
      ? (['copy'] as const)
      : [];
  if (roles.length > 0) Menu.buildFromTemplate(roles.map((role) => ({ role }))).popup({ window });
}

/**
 * Builds the menu bar from the page's command table. Keys are named in the labels but are not
 * accelerators: most are bare letters, which a menu would take away from text fields.
 */
export function setMenu(commands: Commands, run: (id: string) => void): void {
  const itemsOf = (group: Commands[number] | undefined): MenuItemConstructorOptions[] =>
    (group?.commands ?? []).map(({ id, title, keys }) => ({
      label: (keys ? `${title}  (${keys})` : title).replaceAll('&', '&&'),
      click: () => run(id),
    }));
  const named = (title: string): MenuItemConstructorOptions[] =>
    itemsOf(commands.find((group) => group.title === title));
  const others = commands.filter(({ title }) => title !== 'File' && title !== 'View');
  const mac = process.platform === 'darwin';
  const template: MenuItemConstructorOptions[] = [
    ...(mac ? [{ role: 'appMenu' } as const] : []),
    { label: 'File', submenu: [...named('File'), { type: 'separator' }, { role: mac ? 'close' : 'quit' }] },
    // On macOS, text fields can copy and paste only through these roles.
    { role: 'editMenu' },
    { label: 'Annotate', submenu: others.map((group) => ({ label: group.title, submenu: itemsOf(group) })) },
    {
      label: 'View',
      submenu: [
        ...named('View'),
        { type: 'separator' },
        { role: 'resetZoom' },
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        { role: 'togglefullscreen' },
      ],
    },
    { role: 'windowMenu' },
    { role: 'help', submenu: help },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
