import '@fontsource-variable/inter';
import '@fontsource-variable/noto-sans-sc';
import './styles/tokens.css';
import './styles/controls.css';
import { mount } from 'svelte';
import App from './app/App.svelte';
import { start } from './app/start.ts';
import { allFeatures } from './features.ts';

start(allFeatures);
mount(App, { target: document.body });
