-- Uses each feature through Neovim's own commands, and prints what its user would see.

local function await(what, find)
  local found
  assert(vim.wait(300000, function()
    found = find()
    return found
  end), 'no ' .. what)
  return found
end

local function show(what, find)
  io.write(what, ': ', await(what, find), '\n')
end

vim.cmd.edit('ops.td')
local ops = vim.api.nvim_get_current_buf()
local client = await('client', function()
  return vim.lsp.get_clients({ bufnr = ops })[1]
end)

vim.api.nvim_buf_set_lines(ops, 0, 0, true, { '/* é😀 */ defvar x = Puer;' })
show('error', function()
  local it = vim.diagnostic.get(ops)[1]
  return it and vim.api.nvim_buf_get_text(ops, it.lnum, it.col, it.end_lnum, it.end_col, {})[1]
end)

vim.fn.search('Puer')
vim.lsp.buf.code_action({ apply = true })
show('fixed', function()
  return #vim.diagnostic.get(ops) == 0 and vim.api.nvim_get_current_line()
end)

vim.lsp.inlay_hint.enable(true)
show('hint', function()
  local it = vim.lsp.inlay_hint.get({ bufnr = ops })[1]
  return it and it.inlay_hint.label
end)

vim.fn.search('Pure', 'c')
vim.lsp.buf.definition()
show('definition', function()
  return vim.api.nvim_get_current_buf() ~= ops and vim.fn.expand('%:t') .. ':' .. vim.fn.line('.')
end)

await('second buffer', function()
  return vim.lsp.get_clients({ bufnr = 0 })[1]
end)
vim.lsp.buf.hover()
show('hover', function()
  local window = vim.b.lsp_floating_preview
  return window and vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(window), 1, 2, true)[1]
end)

vim.api.nvim_buf_set_lines(ops, 0, 1, true, { 'defvar x = Fpu.' })
local reply = client:request_sync('textDocument/completion', {
  textDocument = { uri = vim.uri_from_bufnr(ops) },
  position = { line = 0, character = 15 },
}, 300000, ops)
io.write('completion: ', reply.result.items[1].label, '\n')

vim.api.nvim_set_current_buf(ops)
vim.api.nvim_buf_set_lines(ops, 0, 1, true, { '  /* é😀 */ def  Wide:Unit<Fpu.Width>;' })
vim.lsp.buf.format({ timeout_ms = 300000 })
io.write('formatted: ', vim.fn.getline(1), '\n')

vim.fn.cursor(1, 1)
vim.fn.search('Fpu')
vim.lsp.buf.rename('Float')
show('renamed', function()
  return vim.fn.getline(1):find('Float') and vim.fn.getline(1)
end)
io.write('and in base.td: ', vim.fn.getbufline(vim.fn.bufnr('base.td'), 3)[1], '\n')
