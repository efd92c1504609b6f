import { SemroleError } from '@semrole/core';
import { threadTask } from '../../dist/node/thread-task.js';

export default threadTask(({ events = 0, fails, spins }, { emit }) => {
  for (let event = 0; event < events; event++) emit(event);
  if (fails) throw new SemroleError('BAD_FILE', 'it is cut', 'copy it again', { file: 'a' });
  while (spins);
  return 'done';
});
