// Starts `rte lsp`, and keeps a goal panel on the problem under the cursor.

const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");
const { page } = require("./panel");

let client, panel;
let latest = 0;

function here() {
  const editor = vscode.window.activeTextEditor;
  if (editor?.document.languageId !== "rte") return undefined;
  const { line, character } = editor.selection.active;
  return { textDocument: { uri: editor.document.uri.toString() }, position: { line, character } };
}

async function show(command, where) {
  if (!where) return;
  const asked = ++latest;
  const answer = await client.sendRequest("workspace/executeCommand", { command, arguments: [where] });
  if (panel && asked === latest) panel.webview.html = page(answer);
}

function openAndShow(command, where) {
  if (!panel) {
    const beside = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
    panel = vscode.window.createWebviewPanel("rtetui.goals", "Goals", beside);
    panel.onDidDispose(() => (panel = undefined));
  }
  return show(command, where);
}

exports.activate = async (context) => {
  const settings = vscode.workspace.getConfiguration("rtetui");
  client = new LanguageClient("rte", "rtetui", { command: settings.get("path"), args: ["lsp"] }, {
    documentSelector: [{ language: "rte" }],
    initializationOptions: settings.get("options"),
    middleware: {
      // A click on a code lens or a stepping action goes to the panel.
      executeCommand: (command, args, next) =>
        args[0]?.show ? openAndShow(command, { ...args[0], show: false }) : next(command, args),
    },
  });
  const follow = () => panel && show("rte.showGoals", here());
  context.subscriptions.push(
    ...["showGoals", "stepForward", "stepBack"].map((name) =>
      vscode.commands.registerCommand(`rtetui.${name}`, () => openAndShow(`rte.${name}`, here())),
    ),
    vscode.window.onDidChangeTextEditorSelection(follow),
    vscode.window.onDidChangeActiveTextEditor(follow),
    vscode.languages.onDidChangeDiagnostics(follow),
  );
  await client.start();
};

exports.deactivate = () => client?.stop();
