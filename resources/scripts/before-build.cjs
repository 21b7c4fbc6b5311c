// Tells electron-builder neither to rebuild nor to collect node_modules: electron-builder.yml names the few that the
// app loads, and their binaries use Node-API, which is the same in Electron.
module.exports = () => false;
