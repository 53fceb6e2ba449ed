@rem For Windows, which has no `exec`. `npm start` uses it so that no shell stays to swallow signals.
@%*
