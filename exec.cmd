@rem The scripts in package.json start with `exec` so that signals reach Node. cmd.exe has none.
@%*
