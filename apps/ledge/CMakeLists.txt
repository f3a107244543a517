find_package(CLI11 REQUIRED)

# The commands are a library, since the manual is made from them too.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main[.]cpp$")
add_library(ledge_commands STATIC ${sources})
ledge_target(ledge_commands)
target_compile_definitions(ledge_commands PUBLIC LEDGE_VERSION="${PROJECT_VERSION}")
target_link_libraries(ledge_commands PUBLIC ledge_web ledge_window fmt::fmt
                                     PRIVATE ledge_needs::deflate)
target_include_directories(ledge_commands SYSTEM PRIVATE ${LEDGE_RAPIDJSON_INCLUDE})

add_executable(ledge_program main.cpp)
ledge_target(ledge_program)
set_target_properties(ledge_program PROPERTIES OUTPUT_NAME ledge)
target_link_libraries(ledge_program PRIVATE ledge_commands CLI11::CLI11)
target_link_options(ledge_program PRIVATE $<$<BOOL:${MINGW}>:-municode>)

file(GLOB starter CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/starter/*
     ${PROJECT_SOURCE_DIR}/tiled/*)
ledge_embed(ledge_commands ledge::app::starter_sources starter.hpp ${PROJECT_SOURCE_DIR} ${starter})
