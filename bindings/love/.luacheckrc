std = "luajit"
globals = { "love" }
