import type { Component } from 'svelte';
import AbbreviationsTab from './AbbreviationsTab.svelte';
import ContentsTab from './ContentsTab.svelte';

/** By title, in order. Each fills a flex column. */
export const corpusTabs: Readonly<Record<string, Component>> = {
  Contents: ContentsTab,
  Abbreviations: AbbreviationsTab,
};
