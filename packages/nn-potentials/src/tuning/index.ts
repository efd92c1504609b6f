export { adoptRoles, type AdoptedRole } from './adopt-roles.js';
export { SpanNetworkEditor } from './network-editor.js';
export { SpanNetworkLearner, type SpanLesson, type SpanLearning } from './network-learner.js';
