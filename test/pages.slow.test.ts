// The pages' suites share one file, so that each browser is launched once.
import { jest } from '@jest/globals';
import { describeExperimentReport } from '../apps/multitask/test/report.browser.js';
import { describePlayground } from '../apps/playground/test/page.browser.js';
import { describeViews } from '../packages/render/test/views.browser.js';
import { describeInBrowsers, PATIENCE } from './support/browsers/launch.js';

jest.setTimeout(PATIENCE);

describeInBrowsers((browsing) => {
  describeViews(browsing);
  describeExperimentReport(browsing);
  describePlayground(browsing);
});
