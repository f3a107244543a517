file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
target_sources(ledge_ledge PRIVATE ${sources})
