export { ProductOfExperts } from './product-of-experts.js';
