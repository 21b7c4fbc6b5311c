import { Menu, type MenuItemConstructorOptions } from 'electron';
import type { Menu as Commands } from '../../core/api/app.ts';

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
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
