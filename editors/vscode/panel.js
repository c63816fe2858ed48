// The goal panel's page, made from an answer to `proof/goals`.

const escape = (text) => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

function goal({ hyps, ty }, index, all) {
  const lines = hyps.map((hyp) => `<div><b>${escape(hyp.names.join(", "))}</b> : ${escape(hyp.ty)}</div>`);
  return `<h4>Goal ${index + 1} of ${all.length}</h4><section>${lines.join("")}<hr>${escape(ty)}</section>`;
}

exports.page = (answer) => {
  const messages = answer.messages.map((message) => `<p>${escape(message.text)}</p>`);
  const goals = (answer.goals?.goals ?? []).map(goal);
  return `<!DOCTYPE html>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>section { font-family: var(--vscode-editor-font-family); line-height: 1.6 }</style>
${[...messages, ...goals].join("\n") || `<p>${escape(answer.text)}</p>`}`;
};
