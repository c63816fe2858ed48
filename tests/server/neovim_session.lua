-- What a user does in Neovim. Prints what they would see, as JSON.
local seen = {}

local function await(what, condition)
  assert(vim.wait(60000, condition, 20), "waited in vain for " .. what)
end

local function verdict()
  local marks = vim.api.nvim_buf_get_extmarks(0, vim.api.nvim_create_namespace("rte"), 0, -1, { details = true })
  return marks[1] and marks[1][4].virt_text[1][1] or ""
end

local function session()
  await("diagnostics", function()
    return #vim.diagnostic.get(0) > 0 and verdict():find("neutral") ~= nil
  end)
  seen.underlined = vim.tbl_map(function(found)
    return vim.fn.getline(found.lnum + 1):sub(found.col + 1, found.end_col)
  end, vim.diagnostic.get(0))
  table.sort(seen.underlined)

  vim.ui.select = function(choices, _, choose)
    choose(choices[1], 1)
  end
  vim.cmd("normal! 2G$")
  vim.lsp.buf.code_action()
  await("the proof", function()
    return #vim.diagnostic.get(0) == 0 and verdict():find("entailment") ~= nil
  end)
  seen.verdict = verdict()
  vim.cmd("silent write")

  vim.api.nvim_feedkeys(vim.api.nvim_replace_termcodes("<M-Down>", true, false, true), "x", false)
  await("the goal panel", function()
    return vim.fn.bufwinid("rte://goals") ~= -1
  end)
  seen.panel = vim.fn.getbufline("rte://goals", 1, "$")
end

seen.error = select(2, pcall(session))
io.stdout:write(vim.fn.json_encode(seen))
vim.cmd("qall!")
