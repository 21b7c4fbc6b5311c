import fc from 'fast-check';

fc.configureGlobal({ seed: 20230607, numRuns: 200 });
