-- From the project's root: luarocks make bindings/love/ledge-scm-1.rockspec
-- For `luarocks build`, put your own repository's URL in `source`.
rockspec_format = "3.0"
package = "ledge"
version = "scm-1"
source = { url = "git+file://." }
description = { summary = "Exact collision and characters for 2D tile-map games", license = "MIT" }
dependencies = { "lua == 5.1" }
build = {
    type = "command",
    build_command = 'cmake -S bindings -B build/rock -DLEDGE_HOST=love && cmake --build build/rock',
    install_command = 'cmake --install build/rock --component Unspecified --prefix "$(LUADIR)"'
        .. ' && cmake --install build/rock --component native --prefix "$(LIBDIR)"',
}
