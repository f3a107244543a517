// Ledge's C interface, in C99. Link libledge. docs/c.md has a whole program.
//
// Lengths are pixels and times are seconds, with y down. Text is UTF-8.
//
// - A context owns everything, and one thread at a time may use it.
// - A call returns LEDGE_OK, or else a code, with `ledge_message` giving the cause. A null pointer,
//   a stale handle and a handle of another world or context are all such errors.
// - Options begin with their `size`, so that they can grow. Set it, get the defaults, and then
//   change what you like: `ledge_filter filter = {sizeof filter}; ledge_filter_defaults(...)`.
// - A list goes into your array: as much as fits in `capacity`, while `count` gets its whole
//   length. Text does likewise, and ends with a zero byte that is not counted. With a capacity of
//   0, the array may be null.
//
// Each struct has one layout on every platform. bindings/generate reads this file.
#ifndef LEDGE_LEDGE_H
#define LEDGE_LEDGE_H
// NOLINTBEGIN(modernize-*, performance-enum-size, readability-identifier-naming): this is C

#include <stdint.h>

#if defined(_WIN32) && defined(LEDGE_BUILDING_LIBRARY)
#define LEDGE_API __declspec(dllexport)
#else
#define LEDGE_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

// ==== Contexts

typedef struct ledge_context ledge_context;
typedef uint8_t ledge_bool;

typedef int32_t ledge_status;
enum {
    LEDGE_OK,
    LEDGE_BAD_ARGUMENT, ///< A null pointer, NaN, a number out of range, or a wrong `size`.
    LEDGE_BAD_HANDLE,   ///< Null, stale, or of another world or context.
    LEDGE_WRONG_KIND,   ///< Such as a body where a character is needed, or a change to a game.
    LEDGE_BAD_DATA,     ///< A map, a setting or a save cannot be read.
    LEDGE_NO_MEMORY,
    LEDGE_INTERNAL_ERROR
};

/// Null if there is no memory.
LEDGE_API ledge_context* ledge_context_create(void);
/// Destroys all that it owns, too. It takes null.
LEDGE_API void ledge_context_destroy(ledge_context* context);
/// Why the last call that failed did. It is never null, and lasts until the next one fails.
LEDGE_API const char* ledge_message(const ledge_context* context);

// ==== Worlds

typedef struct ledge_vec2 {
    double x;
    double y;
} ledge_vec2;

/// From its top-left corner.
typedef struct ledge_box {
    double x;
    double y;
    double w;
    double h;
} ledge_box;

/// A world that you fill, a level or a game. What only looks at a world takes all three.
typedef struct ledge_world {
    uint64_t bits;
} ledge_world;

typedef int32_t ledge_part_kind;
enum { LEDGE_PART_NONE, LEDGE_PART_CELL, LEDGE_PART_SHAPE, LEDGE_PART_BODY };

/// A cell, a shape or a body. It holds in the world that gave it out, and in copies of that.
typedef struct ledge_part {
    ledge_part_kind kind;
    uint32_t owner;
    uint32_t number; ///< Of a cell, its grid.
    uint32_t generation;
    int32_t column;
    int32_t row;
} ledge_part;

typedef int32_t ledge_direction;
enum {
    LEDGE_DIRECTION_NONE,
    LEDGE_DIRECTION_UP,
    LEDGE_DIRECTION_DOWN,
    LEDGE_DIRECTION_LEFT,
    LEDGE_DIRECTION_RIGHT
};

/// What a thing in a level is for: see docs/levels.md.
typedef int32_t ledge_role;
enum {
    LEDGE_ROLE_NONE,
    LEDGE_ROLE_SOLID,
    LEDGE_ROLE_LADDER,
    LEDGE_ROLE_ONE_WAY,
    LEDGE_ROLE_SLOPE,
    LEDGE_ROLE_BREAKABLE,
    LEDGE_ROLE_MOVING_PLATFORM,
    LEDGE_ROLE_HAZARD,
    LEDGE_ROLE_PICKUP,
    LEDGE_ROLE_CHECKPOINT,
    LEDGE_ROLE_SPRING,
    LEDGE_ROLE_PORTAL,
    LEDGE_ROLE_BOMB,
    LEDGE_ROLE_EXIT,
    LEDGE_ROLE_SPAWN,
    LEDGE_ROLE_CHASER,
    LEDGE_ROLE_WATER,
    LEDGE_ROLE_KEY, ///< Those from here on share its layer.
    LEDGE_ROLE_DOOR,
    LEDGE_ROLE_SWITCH,
    LEDGE_ROLE_ENEMY,
    LEDGE_ROLE_CRATE,
    LEDGE_ROLE_CRUMBLE
};

/// Bits of a set of layers. A level's roles keep to the lowest 20, and the rest are yours.
enum { LEDGE_LAYER_SOLID = 1, LEDGE_LAYER_BODY = 2, LEDGE_LAYER_LADDER = 4 };

/// How a tile or a shape collides.
typedef struct ledge_surface {
    uint32_t size;
    uint32_t layers;         ///< With none, it is switched off.
    uint64_t user;           ///< Yours. Contacts and events give it back.
    double friction;         ///< For a character: 0.1 is ice.
    double conveyor;         ///< It carries a character to the right, at this many px/s.
    ledge_direction one_way; ///< If set, only the faces that look this way block.
    uint32_t reserved;
} ledge_surface;

typedef struct ledge_part_info {
    ledge_box box;
    uint64_t user;
    uint32_t layers;
    ledge_direction one_way;
    ledge_role role; ///< In a level or a game.
    uint32_t tile;   ///< What you put in the cell; in a level, the map's gid.
    int32_t object;  ///< The id of the map's object that it was made from, or 0.
    uint32_t reserved;
} ledge_part_info;

LEDGE_API ledge_status ledge_world_create(ledge_context* context, ledge_world* world);
LEDGE_API ledge_status ledge_world_destroy(ledge_context* context, ledge_world world);

/// A snapshot, with its bodies and characters. It shares all that has not changed.
LEDGE_API ledge_status ledge_world_copy(ledge_context* context, ledge_world world,
                                        ledge_world* copy);
/// Makes it the same as a snapshot of it.
LEDGE_API ledge_status ledge_world_restore(ledge_context* context, ledge_world world,
                                           ledge_world snapshot);
/// Equal for worlds with the same future, on any platform. A game's is that of `ledge run`.
LEDGE_API ledge_status ledge_world_hash(ledge_context* context, ledge_world world, uint64_t* hash);

LEDGE_API ledge_status ledge_surface_defaults(ledge_context* context, ledge_surface* surface);

/// A grid has no edges. Tile 0 is empty, and any other is a solid cell until it is defined.
LEDGE_API ledge_status ledge_grid_add(ledge_context* context, ledge_world world,
                                      const ledge_vec2* cell_size, const ledge_vec2* origin,
                                      uint32_t* grid);
/// The polygon is from the cell's top-left corner. With no points, the tile fills its cell.
LEDGE_API ledge_status ledge_grid_define(ledge_context* context, ledge_world world, uint32_t grid,
                                         uint32_t tile, const ledge_vec2* points, uint32_t count,
                                         const ledge_surface* surface_or_null);
/// Sets a block of cells, `columns` wide, row after row.
LEDGE_API ledge_status ledge_grid_fill(ledge_context* context, ledge_world world, uint32_t grid,
                                       int32_t column, int32_t row, uint32_t columns,
                                       const uint32_t* tiles, uint32_t count);

typedef int32_t ledge_outline;
enum {
    LEDGE_OUTLINE_POLYGON,  ///< Convex or not.
    LEDGE_OUTLINE_POLYLINE, ///< Bare lines from each point to the next.
    LEDGE_OUTLINE_RECTANGLE ///< Its top-left and bottom-right corners.
};

typedef struct ledge_shape_move {
    ledge_part shape;
    ledge_vec2 by;
} ledge_shape_move;

LEDGE_API ledge_status ledge_shape_add(ledge_context* context, ledge_world world,
                                       ledge_outline outline, const ledge_vec2* points,
                                       uint32_t count, const ledge_surface* surface_or_null,
                                       ledge_part* shape);
/// They carry and push bodies. Call it once a tick, before moving those.
LEDGE_API ledge_status ledge_shapes_move(ledge_context* context, ledge_world world,
                                         const ledge_shape_move* moves, uint32_t count);

LEDGE_API ledge_status ledge_part_describe(ledge_context* context, ledge_world world,
                                           const ledge_part* part, ledge_part_info* info);
/// In a level, it takes the part's whole object, and its picture too.
LEDGE_API ledge_status ledge_part_remove(ledge_context* context, ledge_world world,
                                         const ledge_part* part);

// ==== Moves and queries, which change nothing

/// What a move or a query sees.
typedef struct ledge_filter {
    uint32_t size;
    uint32_t mask;       ///< Whatever is on any of these layers.
    ledge_part ignore;   ///< One body to leave out.
    double max_slope;    ///< The steepest floor, in degrees up to 85.
    ledge_bool one_ways; ///< If not, it passes through them from every side.
    uint8_t reserved[7];
} ledge_filter;

typedef int32_t ledge_gait;
enum {
    LEDGE_GAIT_SWEEP, ///< It stops at the first contact.
    LEDGE_GAIT_MOVE,  ///< It slides along what it meets.
    LEDGE_GAIT_WALK   ///< It keeps to the ground, up and down slopes.
};

typedef struct ledge_contact {
    ledge_vec2 normal; ///< Out of the face: (0, -1) for level ground.
    double fraction;   ///< How far through the motion it was met, from 0 to 1.
    uint64_t user;
    ledge_part part;
} ledge_contact;

typedef struct ledge_motion {
    ledge_box box; ///< Where it ends.
    ledge_vec2 unspent;
    ledge_bool floor;
    ledge_bool wall;
    ledge_bool ceiling;
    ledge_bool embedded; ///< It started inside a solid, and has not moved.
    uint32_t contacts_count;
    ledge_contact contacts[8];
} ledge_motion;

/// Bits that say how one box of a batch ended. The first four are the sides that hit something.
enum {
    LEDGE_STOP_UP = 1,
    LEDGE_STOP_DOWN = 2,
    LEDGE_STOP_LEFT = 4,
    LEDGE_STOP_RIGHT = 8,
    LEDGE_STOP_FLOOR = 16,
    LEDGE_STOP_WALL = 32,
    LEDGE_STOP_CEILING = 64,
    LEDGE_STOP_EMBEDDED = 128,
    LEDGE_STOP_REFUSED = 256
};

typedef struct ledge_ray_hit {
    ledge_vec2 point; ///< Where it stopped.
    ledge_contact contact;
    ledge_bool hit;
    ledge_bool embedded; ///< It started inside a solid.
    uint8_t reserved[6];
} ledge_ray_hit;

LEDGE_API ledge_status ledge_filter_defaults(ledge_context* context, ledge_filter* filter);

LEDGE_API ledge_status ledge_move(ledge_context* context, ledge_world world, ledge_gait gait,
                                  const ledge_box* box, const ledge_vec2* by,
                                  const ledge_filter* filter_or_null, ledge_motion* motion);
/// Moves many boxes, which do not block each other, to where they end. Each array has `length`
/// items.
LEDGE_API ledge_status ledge_move_all(ledge_context* context, ledge_world world, ledge_gait gait,
                                      ledge_box* boxes, const ledge_vec2* by, uint32_t* stops,
                                      uint32_t length, const ledge_filter* filter_or_null);
LEDGE_API ledge_status ledge_ray(ledge_context* context, ledge_world world, const ledge_vec2* start,
                                 const ledge_vec2* by, const ledge_filter* filter_or_null,
                                 ledge_ray_hit* hit);
/// Touching is not overlapping, and a one-way never overlaps.
LEDGE_API ledge_status ledge_overlapping(ledge_context* context, ledge_world world,
                                         const ledge_box* box, const ledge_filter* filter_or_null,
                                         ledge_part* parts, uint32_t capacity, uint32_t* count);
/// All that the box overlaps or touches, one-ways too.
LEDGE_API ledge_status ledge_parts_in(ledge_context* context, ledge_world world,
                                      const ledge_box* box, const ledge_filter* filter_or_null,
                                      ledge_part* parts, uint32_t capacity, uint32_t* count);

// ==== Bodies: boxes that can be hit, carried and pushed, and that sense what they pass

typedef struct ledge_body_options {
    uint32_t size;
    uint32_t layers;     ///< What it is to others.
    uint32_t blocked_by; ///< With the layer of bodies, they block each other.
    uint32_t senses;     ///< It gets events for what is on these layers.
    uint64_t user;
    double max_slope;
    uint32_t pushes;    ///< It pushes the bodies on these layers.
    ledge_bool carries; ///< It takes along the bodies that stand on it.
    uint8_t reserved[3];
} ledge_body_options;

typedef int32_t ledge_event_type;
enum { LEDGE_EVENT_ENTER, LEDGE_EVENT_EXIT, LEDGE_EVENT_CRUSH };

typedef struct ledge_event {
    ledge_event_type type;
    ledge_role role; ///< The other's, in a level.
    ledge_part body;
    ledge_part other;
    uint64_t user;     ///< The other's, unless it is gone.
    ledge_vec2 normal; ///< (0, -1) if the body came down on it.
} ledge_event;

LEDGE_API ledge_status ledge_body_defaults(ledge_context* context, ledge_body_options* options);
LEDGE_API ledge_status ledge_body_add(ledge_context* context, ledge_world world,
                                      const ledge_box* box,
                                      const ledge_body_options* options_or_null, ledge_part* body);
/// It stays where it ends. The gait cannot be a sweep.
LEDGE_API ledge_status ledge_body_move(ledge_context* context, ledge_world world,
                                       const ledge_part* body, ledge_gait gait,
                                       const ledge_vec2* by, ledge_motion* motion);
/// A jump: nothing on the way is hit or sensed.
LEDGE_API ledge_status ledge_body_set_box(ledge_context* context, ledge_world world,
                                          const ledge_part* body, const ledge_box* box);
/// Lets it fall through the one-way that it stands on, if that is all that it stands on.
LEDGE_API ledge_status ledge_body_drop_through(ledge_context* context, ledge_world world,
                                               const ledge_part* body, ledge_bool* dropped);

/// Call it once a tick, after the moves. It gathers the events, and moves a level's lifts on.
LEDGE_API ledge_status ledge_world_finish_tick(ledge_context* context, ledge_world world);
/// Those of the tick that was last finished.
LEDGE_API ledge_status ledge_world_events(ledge_context* context, ledge_world world,
                                          ledge_event* events, uint32_t capacity, uint32_t* count);

// ==== Characters. Each is known by its body. docs/characters.md explains the options.

typedef int32_t ledge_preset;
enum {
    LEDGE_PRESET_STANDARD,
    LEDGE_PRESET_TIGHT,
    LEDGE_PRESET_HEAVY,
    LEDGE_PRESET_FLOATY,
    LEDGE_PRESET_AGILE,
    LEDGE_PRESET_TOP_DOWN
};

typedef struct ledge_character_options {
    uint32_t size;
    int32_t tick_rate; ///< Steps in a second.
    uint32_t blocked_by;
    uint32_t senses;
    double width;
    double height;
    double run_speed;
    double corner_allowance;
    ledge_bool top_down; ///< If it is seen from above, none of the rest counts.
    uint8_t reserved[3];
    int32_t extra_jumps;
    uint32_t ladders; ///< The layers that it climbs.
    uint32_t water;   ///< And those that it swims in.
    double acceleration_time;
    double braking_time;
    double air_acceleration_time;
    double air_braking_time;
    double keep_speed;
    double jump_height;
    double jump_time;
    double release_gravity;
    double gravity_scale;
    double max_fall_speed;
    double coyote_time;
    double jump_buffer;
    double step_height;
    double max_slope;
    double lift_momentum;
    double climb_speed;
    double wall_slide_speed;
    double wall_jump_speed;
    double wall_jump_time;
    double dash_distance;
    double dash_time;
    double dash_cooldown;
    double crouch_height;
    double crouch_speed;
    double ledge_pull_speed;
    double wall_climb_speed;
    double wall_climb_time;
    double swim_speed;
    double swim_time;
    double sink_speed;
} ledge_character_options;

/// What is held during a tick.
typedef struct ledge_input {
    double x; ///< From -1 (left) to 1 (right).
    double y; ///< From -1 (up) to 1 (down).
    ledge_bool jump;
    ledge_bool dash;
    uint8_t reserved[6];
} ledge_input;

typedef struct ledge_character_state {
    ledge_box box;
    ledge_vec2 velocity;
    ledge_direction facing;
    ledge_bool grounded;
    ledge_bool climbing;
    ledge_bool wall_sliding;
    ledge_bool wall_climbing;
    ledge_bool hanging;
    ledge_bool swimming;
    ledge_bool crouching;
    ledge_bool dashing;
    ledge_bool stunned;
    ledge_bool embedded;
    ledge_bool jumped; ///< This and the next two are of the last step.
    ledge_bool landed;
    ledge_bool bumped; ///< A ceiling ended its rise.
    uint8_t reserved[7];
} ledge_character_state;

/// A level's own character, scaled to its tiles. For another world, the standard preset.
LEDGE_API ledge_status ledge_character_defaults(ledge_context* context, ledge_world world,
                                                ledge_character_options* options);
/// These suit 16 px tiles.
LEDGE_API ledge_status ledge_character_preset(ledge_context* context, ledge_preset preset,
                                              ledge_character_options* options);
/// `feet` is the middle of its bottom edge.
LEDGE_API ledge_status ledge_character_add(ledge_context* context, ledge_world world,
                                           const ledge_vec2* feet,
                                           const ledge_character_options* options_or_null,
                                           ledge_part* character);
LEDGE_API ledge_status ledge_character_step(ledge_context* context, ledge_world world,
                                            const ledge_part* character, const ledge_input* input,
                                            ledge_character_state* state);
LEDGE_API ledge_status ledge_character_describe(ledge_context* context, ledge_world world,
                                                const ledge_part* character,
                                                ledge_character_state* state);
/// The faces that it stood on or that stopped it in its last step.
LEDGE_API ledge_status ledge_character_contacts(ledge_context* context, ledge_world world,
                                                const ledge_part* character,
                                                ledge_contact* contacts, uint32_t capacity,
                                                uint32_t* count);
LEDGE_API ledge_status ledge_character_get_options(ledge_context* context, ledge_world world,
                                                   const ledge_part* character,
                                                   ledge_character_options* options);
/// `fits` is false, with nothing changed, if it would grow and there is no room.
LEDGE_API ledge_status ledge_character_set_options(ledge_context* context, ledge_world world,
                                                   const ledge_part* character,
                                                   const ledge_character_options* options,
                                                   ledge_bool* fits);
LEDGE_API ledge_status ledge_character_teleport(ledge_context* context, ledge_world world,
                                                const ledge_part* character,
                                                const ledge_vec2* feet);
/// Sets its velocity, and for `seconds` ignores the input.
LEDGE_API ledge_status ledge_character_knock_back(ledge_context* context, ledge_world world,
                                                  const ledge_part* character,
                                                  const ledge_vec2* velocity, double seconds);
/// Throws it up by exactly `height`, as a spring does. It must be seen from the side.
LEDGE_API ledge_status ledge_character_launch(ledge_context* context, ledge_world world,
                                              const ledge_part* character, double height);
/// Such as those that a save has brought.
LEDGE_API ledge_status ledge_world_characters(ledge_context* context, ledge_world world,
                                              ledge_part* characters, uint32_t capacity,
                                              uint32_t* count);

// ==== Levels: worlds that are made from Tiled and LDtk maps

/// Files in memory, to load from in place of the disk.
typedef struct ledge_files {
    uint64_t bits;
} ledge_files;

typedef struct ledge_level_info {
    ledge_box bounds;
    ledge_vec2 spawn; ///< For a character's feet.
    ledge_vec2 tile_size;
    int32_t tick_rate;
    uint32_t background; ///< 0xRRGGBBAA, or 0 if the map has none.
    ledge_bool top_down;
    uint8_t reserved[7];
} ledge_level_info;

typedef struct ledge_map_object {
    ledge_box box;   ///< Where it is now.
    ledge_part part; ///< None if it has no role.
    int32_t id;
    ledge_role role;
    ledge_bool removed;
    ledge_bool has_picture; ///< It is among the level's quads, unless it is hidden.
    uint8_t reserved[6];
} ledge_map_object;

typedef int32_t ledge_label;
enum { LEDGE_LABEL_NAME, LEDGE_LABEL_CLASS, LEDGE_LABEL_LAYER };

/// Part of a picture. Its pixel (u, v) goes to origin + u * x_axis + v * y_axis on the map.
typedef struct ledge_quad {
    ledge_box source;
    ledge_vec2 origin;
    ledge_vec2 x_axis;
    ledge_vec2 y_axis;
    uint32_t picture; ///< Picture 0 is one white pixel.
    uint32_t tint;    ///< 0xRRGGBBAA, to multiply by.
} ledge_quad;

typedef struct ledge_picture {
    uint32_t width;
    uint32_t height;
} ledge_picture;

/// The layer of all that has this role, for a mask or for what a body senses.
LEDGE_API ledge_status ledge_role_layer(ledge_context* context, ledge_role role, uint32_t* layer);

LEDGE_API ledge_status ledge_files_create(ledge_context* context, ledge_files* files);
/// Levels that were loaded from them keep what they need.
LEDGE_API ledge_status ledge_files_destroy(ledge_context* context, ledge_files files);
LEDGE_API ledge_status ledge_files_add(ledge_context* context, ledge_files files, const char* path,
                                       const uint8_t* bytes, uint32_t count);
/// The paths, one to a line, that loading this level and all that it leads to asks for in vain.
/// Add those that exist, and ask again until none is new.
LEDGE_API ledge_status ledge_files_wanted(ledge_context* context, ledge_files files,
                                          const char* path, const char* name, const char* settings,
                                          char* text, uint32_t capacity, uint32_t* count);

/// With null `files`, it reads the disk. `name` is that of a level of a project, or empty.
/// `settings` has a KEY=VALUE on each line, as for --set; the `version` is 2 unless one is set.
LEDGE_API ledge_status ledge_level_load(ledge_context* context, ledge_files files, const char* path,
                                        const char* name, const char* settings, ledge_world* level);

// These take a game as well, and tell of the room that its character is in.
LEDGE_API ledge_status ledge_level_describe(ledge_context* context, ledge_world level,
                                            ledge_level_info* info);
/// One to a line.
LEDGE_API ledge_status ledge_level_warnings(ledge_context* context, ledge_world level, char* text,
                                            uint32_t capacity, uint32_t* count);
LEDGE_API ledge_status ledge_level_objects(ledge_context* context, ledge_world level,
                                           ledge_map_object* objects, uint32_t capacity,
                                           uint32_t* count);
LEDGE_API ledge_status ledge_object_label(ledge_context* context, ledge_world level, int32_t id,
                                          ledge_label label, char* text, uint32_t capacity,
                                          uint32_t* count);
/// As text, which is empty if the object has no such property.
LEDGE_API ledge_status ledge_object_property(ledge_context* context, ledge_world level, int32_t id,
                                             const char* name, char* text, uint32_t capacity,
                                             uint32_t* count);
/// The same of a part's object, else its tile, else its layer.
LEDGE_API ledge_status ledge_part_property(ledge_context* context, ledge_world level,
                                           const ledge_part* part, const char* name, char* text,
                                           uint32_t capacity, uint32_t* count);
/// What shows of the map in `view`, from back to front, as play has left it. The spawn's object is
/// left out.
LEDGE_API ledge_status ledge_level_quads(ledge_context* context, ledge_world level,
                                         const ledge_box* view, ledge_quad* quads,
                                         uint32_t capacity, uint32_t* count);
/// A quad's picture. It never changes, and has the same number in all copies of the level.
LEDGE_API ledge_status ledge_picture_describe(ledge_context* context, ledge_world level,
                                              uint32_t picture, ledge_picture* info);
/// Red, green, blue and alpha, row after row, not premultiplied.
LEDGE_API ledge_status ledge_picture_pixels(ledge_context* context, ledge_world level,
                                            uint32_t picture, uint8_t* bytes, uint32_t capacity,
                                            uint32_t* count);

// ==== Games: one character in a level, under the rules of docs/rules.md

typedef struct ledge_game_state {
    ledge_character_state character;
    int64_t tick;
    int32_t pickups;
    int32_t deaths;
    int32_t health;
    ledge_bool finished;
    ledge_bool has_next; ///< The exit that it took names another level.
    uint8_t reserved[2];
} ledge_game_state;

typedef int32_t ledge_game_event_type;
enum {
    LEDGE_GAME_EVENT_JUMP,
    LEDGE_GAME_EVENT_LAND,
    LEDGE_GAME_EVENT_DASH,
    LEDGE_GAME_EVENT_SPRING,
    LEDGE_GAME_EVENT_PICKUP,
    LEDGE_GAME_EVENT_CHECKPOINT,
    LEDGE_GAME_EVENT_PORTAL,
    LEDGE_GAME_EVENT_CROSS,
    LEDGE_GAME_EVENT_LIGHT,
    LEDGE_GAME_EVENT_EXPLODE,
    LEDGE_GAME_EVENT_SHATTER,
    LEDGE_GAME_EVENT_HIT,
    LEDGE_GAME_EVENT_CRUSH,
    LEDGE_GAME_EVENT_DIE,
    LEDGE_GAME_EVENT_EXIT,
    LEDGE_GAME_EVENT_KEY,
    LEDGE_GAME_EVENT_UNLOCK,
    LEDGE_GAME_EVENT_SWITCH,
    LEDGE_GAME_EVENT_STOMP,
    LEDGE_GAME_EVENT_HURT,
    LEDGE_GAME_EVENT_CRUMBLE
};

typedef struct ledge_game_event {
    ledge_box box; ///< Of the thing that it is about, else of the character.
    ledge_game_event_type type;
    uint32_t reserved;
} ledge_game_event;

/// From a level as it was loaded; or from a finished game, in the level that its exit names.
LEDGE_API ledge_status ledge_game_create(ledge_context* context, ledge_world level,
                                         ledge_world* game);
LEDGE_API ledge_status ledge_game_step(ledge_context* context, ledge_world game,
                                       const ledge_input* input, ledge_game_state* state);
LEDGE_API ledge_status ledge_game_describe(ledge_context* context, ledge_world game,
                                           ledge_game_state* state);
/// Those of its last step.
LEDGE_API ledge_status ledge_game_events(ledge_context* context, ledge_world game,
                                         ledge_game_event* events, uint32_t capacity,
                                         uint32_t* count);
/// Steps `length` games. On an error, those before the one at fault have been stepped.
LEDGE_API ledge_status ledge_game_step_all(ledge_context* context, const ledge_world* games,
                                           const ledge_input* inputs, ledge_game_state* states,
                                           uint32_t length);
/// For each game, writes `rows` rows of `columns` bytes: the role in each tile around the middle
/// of its character. Of several in one tile, it is the highest.
LEDGE_API ledge_status ledge_game_observe_all(ledge_context* context, const ledge_world* games,
                                              uint32_t columns, uint32_t rows, uint8_t* roles,
                                              uint32_t length);

// ==== Saves of worlds, levels and games. See docs/saves.md.

/// Of a level or a game, only what has changed. A game's is that of `ledge run --save`.
LEDGE_API ledge_status ledge_world_save(ledge_context* context, ledge_world world, uint8_t* bytes,
                                        uint32_t capacity, uint32_t* count);
/// Takes the save of a world of the same kind, and of the same map if it has one.
LEDGE_API ledge_status ledge_world_load(ledge_context* context, ledge_world world,
                                        const uint8_t* bytes, uint32_t count);

// ==== Checks: whether a level can be finished. See docs/check.md.

typedef struct ledge_check {
    uint64_t bits;
} ledge_check;

typedef int32_t ledge_verdict;
enum {
    LEDGE_VERDICT_BEATABLE,
    LEDGE_VERDICT_NO_ROUTE,
    LEDGE_VERDICT_UNDECIDED,
    LEDGE_VERDICT_NO_EXIT
};

typedef struct ledge_check_info {
    uint64_t states; ///< How many the search has met.
    ledge_verdict verdict;
    ledge_bool proved; ///< The verdict holds for any input, not just at the search's resolution.
    uint8_t reserved[3];
} ledge_check_info;

/// An input that is held for some ticks.
typedef struct ledge_run {
    int64_t ticks;
    ledge_input input;
} ledge_run;

/// Of a level as it was loaded, or of a game from where it is.
LEDGE_API ledge_status ledge_check_create(ledge_context* context, ledge_world level,
                                          ledge_check* check);
LEDGE_API ledge_status ledge_check_destroy(ledge_context* context, ledge_check check);
/// Tries up to this many states, at some microseconds each.
LEDGE_API ledge_status ledge_check_advance(ledge_context* context, ledge_check check,
                                           uint32_t tries, ledge_bool* running);
LEDGE_API ledge_status ledge_check_describe(ledge_context* context, ledge_check check,
                                            ledge_check_info* info);
LEDGE_API ledge_status ledge_check_route(ledge_context* context, ledge_check check, ledge_run* runs,
                                         uint32_t capacity, uint32_t* count);
/// Where the way ends, if it does, and then each slip in the level: one to a line.
LEDGE_API ledge_status ledge_check_problems(ledge_context* context, ledge_check check, char* text,
                                            uint32_t capacity, uint32_t* count);

#ifdef __cplusplus
}
#endif

// NOLINTEND(modernize-*, performance-enum-size, readability-identifier-naming)
#endif
