// What the manual's fragments take for granted: the reader's own variables and functions.
#include <ledge/collision/batch.hpp>
#include <ledge/draw/sprite.hpp>
#include <ledge/game/replay.hpp>
#include <ledge/route/paths.hpp>

struct SDL_Renderer;

extern ledge::World world;
extern ledge::Result<ledge::Level> level;
extern ledge::Platformer hero;
extern ledge::PlatformerSettings settings;
extern ledge::BodyId body;
extern ledge::ShapeId see_saw;
extern ledge::Vec2 feet, start, motion, eye, target;
extern double stick_x, stick_y, seconds;
extern bool jump_held, facing_left;
extern std::vector<ledge::ShapeMove> lifts;
extern std::vector<ledge::Event> events;
extern std::vector<ledge::Box> sparks;
extern std::vector<ledge::Vec2> motions;
extern std::string text, png;
extern SDL_Renderer* sdl_renderer;
extern ledge::Result<ledge::SpriteSheet> sheet;
extern ledge::Pose pose;

extern struct Snapshot {
    ledge::World world;
    ledge::Platformer hero;
    int coins = 0;
} state;

int report(const ledge::Diagnostic& problem);
int report(const std::string& problem);
void draw(const ledge::Box& box, ledge::Direction facing);
void draw(const ledge::TilePicture& picture, const ledge::Placement& placement);
void scorch(ledge::Cell cell);
void send_to_peer(std::uint64_t hash);
void add_coin(ledge::Vec2 position, double worth);
void preload(const ledge::ProjectMap& map, ledge::Vec2 offset);
void play_sound(std::string_view name);
void spawn_enemy(ledge::Vec2 place, double health);
void turn_round();
void shoot();

#include <fragments.inc>
