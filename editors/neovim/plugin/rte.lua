-- Starts `rte lsp` for .rte files. Set `vim.g.rte_command` to run it another way.
local group = vim.api.nvim_create_augroup("rte", {})

vim.api.nvim_create_autocmd({ "BufRead", "BufNewFile" }, {
  group = group,
  pattern = "*.rte",
  command = "setlocal filetype=rte",
})

vim.api.nvim_create_autocmd("FileType", {
  group = group,
  pattern = "rte",
  callback = function(event)
    require("rte").attach(event.buf)
  end,
})
