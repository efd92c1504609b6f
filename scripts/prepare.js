// npm runs this to pack the root package, or to install it from git or from a folder.
// pnpm also runs it after each install of the workspace, where no bundle is wanted.
const { npm_command: command, npm_config_user_agent: agent = '' } = process.env;
const isWorkspaceInstall = agent.startsWith('pnpm/') && !['pack', 'publish'].includes(command);

if (!isWorkspaceInstall) await import('./bundle.js');
