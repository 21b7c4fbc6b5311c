import type { Component } from 'svelte';
import LabelsTab from '../clauses/own/LabelsTab.svelte';
import Corrections from '../correct/Corrections.svelte';
import FieldsTab from '../metadata/FieldsTab.svelte';
import AbbreviationsTab from './AbbreviationsTab.svelte';
import ContentsTab from './ContentsTab.svelte';
import DocumentsTab from './DocumentsTab.svelte';
import RemovedTab from './RemovedTab.svelte';

/** By title, in order. Each fills a flex column. */
export const corpusTabs: Readonly<Record<string, Component>> = {
  Contents: ContentsTab,
  Documents: DocumentsTab,
  Fields: FieldsTab,
  Corrections,
  'Clause labels': LabelsTab,
  Abbreviations: AbbreviationsTab,
  Removed: RemovedTab,
};
