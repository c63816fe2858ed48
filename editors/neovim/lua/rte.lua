-- The language client for .rte files, and a goal panel. Works from Neovim 0.7.
local M = {}

local client_id, panel

-- Draws each code lens at the end of its line. An answer for an older text is dropped.
local marks = vim.api.nvim_create_namespace("rte")
local function refresh(buffer)
  local tick = vim.api.nvim_buf_get_changedtick(buffer)
  vim.api.nvim_buf_clear_namespace(buffer, marks, 0, -1)
  local params = { textDocument = { uri = vim.uri_from_bufnr(buffer) } }
  vim.lsp.buf_request(buffer, "textDocument/codeLens", params, function(_, lenses, context)
    if context.client_id ~= client_id or not vim.api.nvim_buf_is_loaded(buffer) then
      return
    end
    if vim.api.nvim_buf_get_changedtick(buffer) == tick then
      vim.api.nvim_buf_clear_namespace(buffer, marks, 0, -1)
      for _, lens in ipairs(lenses or {}) do
        local text = { { "  " .. lens.command.title, "Comment" } }
        vim.api.nvim_buf_set_extmark(buffer, marks, lens.range.start.line, 0, { virt_text = text })
      end
    end
  end)
end

local function show_verdicts(_, buffer)
  vim.api.nvim_create_autocmd({ "TextChanged", "TextChangedI" }, {
    buffer = buffer,
    callback = function()
      refresh(buffer)
    end,
  })
  refresh(buffer)
end

local function show_goals(text)
  if not (panel and vim.api.nvim_buf_is_valid(panel)) then
    panel = vim.api.nvim_create_buf(false, true)
    vim.api.nvim_buf_set_name(panel, "rte://goals")
  end
  vim.api.nvim_buf_set_lines(panel, 0, -1, false, vim.split(text, "\n"))
  if vim.fn.bufwinid(panel) == -1 then
    vim.cmd("botright vertical sbuffer " .. panel)
    vim.cmd("wincmd p")
  end
end

-- Runs one of the server's commands on the problem under the cursor.
function M.step(command, step)
  local where = {
    textDocument = { uri = vim.uri_from_bufnr(0) },
    position = { line = vim.fn.line(".") - 1, character = 0 },
    step = step,
  }
  local params = { command = command, arguments = { where } }
  vim.lsp.buf_request(0, "workspace/executeCommand", params, function(problem, answer)
    show_goals(problem and problem.message or answer.text)
  end)
end

function M.attach(buffer)
  if not (client_id and vim.lsp.get_client_by_id(client_id)) then
    local config = {
      name = "rte",
      cmd = vim.g.rte_command or { "rte", "lsp" },
      init_options = vim.g.rte_options,
      on_attach = show_verdicts,
      handlers = {
        ["workspace/codeLens/refresh"] = function(_, _, context)
          for _, open in ipairs(vim.api.nvim_list_bufs()) do
            if vim.lsp.buf_is_attached(open, context.client_id) then
              refresh(open)
            end
          end
          return vim.NIL
        end,
      },
      capabilities = vim.tbl_deep_extend("force", vim.lsp.protocol.make_client_capabilities(), {
        workspace = { codeLens = { refreshSupport = true } },
      }),
    }
    client_id = (vim.lsp.start or vim.lsp.start_client)(config)
  end
  if not client_id then
    return
  end
  vim.lsp.buf_attach_client(buffer, client_id)
  vim.bo[buffer].commentstring = "# %s"
  vim.bo[buffer].omnifunc = "v:lua.vim.lsp.omnifunc"

  for name, command in pairs({
    RteGoals = "rte.showGoals",
    RteForward = "rte.stepForward",
    RteBack = "rte.stepBack",
  }) do
    vim.api.nvim_buf_create_user_command(buffer, name, function()
      M.step(command)
    end, {})
  end
  vim.api.nvim_buf_create_user_command(buffer, "RteStep", function(call)
    M.step("rte.stepTo", tonumber(call.args))
  end, { nargs = 1 })
  vim.keymap.set("n", "<M-Down>", "<Cmd>RteForward<CR>", { buffer = buffer })
  vim.keymap.set("n", "<M-Up>", "<Cmd>RteBack<CR>", { buffer = buffer })
end

return M
