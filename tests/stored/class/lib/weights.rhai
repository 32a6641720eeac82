const WEIGHTS = [1, 2, 3];
