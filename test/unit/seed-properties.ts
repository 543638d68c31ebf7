import fc from 'fast-check';

// One fixed seed, so that a property test fails every time or never.
fc.configureGlobal({ seed: 5000 });
