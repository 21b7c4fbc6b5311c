export { Answer } from '../ui/answer.svelte.ts';
