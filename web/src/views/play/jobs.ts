/** This view's functions in the workers. Arguments and results must survive `postMessage`. */
export const jobs = {};
