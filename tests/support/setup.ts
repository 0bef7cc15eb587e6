import fc from 'fast-check';

// One seed, so that a property fails on every machine or on none.
fc.configureGlobal({ seed: 2048, numRuns: 100 });
