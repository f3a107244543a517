#include "level/facts/words.hpp"

#include "level/facts/names.hpp"

#include <array>
#include <string>
#include <unordered_map>

namespace ledge::detail {
namespace {

struct Row {
    Sense sense;
    std::string_view words;
};

constexpr auto vocabulary = std::to_array<Row>({
    {Sense::denial, "no non not fake without false"},
    {Sense::scenery,
     "background bg bgd back backdrop behind far sky air empty hole decor decoration decorative "
     "decorations deco decal detail scenery prop shadow shading overlay parallax fog effect fx "
     "visual art render graphic fondo fundo fond hintergrund decoracion"},
    {Sense::helper,
     "camera cam text sign label prompt message dialog dialogue tutorial hint light lighting sound "
     "music audio path pathway waypoint patrol route destination nav navigation npc hud ui debug "
     "particle bumper comment note info"},
    {Sense::filler, "layer tile object obj fg main zone area box rect marker map me the is group"},
    {Sense::collision,
     "collision collide collider collidable colliding coll colision colisione collisione colisao "
     "colisoe kollision kollisionen solid blocked blocking blocker impassable unwalkable physic"},
    {Sense::wall, "wall ceiling barrier mur muro pared parede wand"},
    {Sense::ground, "ground terrain floor land suelo chao boden sol terreno brick block"},
    {Sense::platform, "platform plat plataforma plataform plateforme plattform"},
    {Sense::one_way, "oneway onewayup passthrough passthru jumpthrough jumpthru dropthrough "
                     "fallthrough through thru semi semisolid shelf"},
    {Sense::moving, "moving move movable moveable mobile movil"},
    {Sense::lift, "lift elevator ascensor"},
    {Sense::hazard,
     "hazard spike lava death dead deadly die kill killing killer lethal fatal danger dangerous "
     "damage damaging hurt harm harmful trap saw sawblade blade acid poison toxic fire flame laser "
     "thorn mine tack magma abyss pit reset pincho espinho pique muerte morte mort trampa"},
    {Sense::enemy, "enemy enemie mob monster baddie foe zombie slime skeleton goblin goomba koopa "
                   "orc enemigo inimigo ennemi gegner nemici"},
    {Sense::limit, "boundary boundarie bound limit turn edge stop reverse"},
    {Sense::player, "player hero character protagonist avatar jugador jogador joueur spieler"},
    {Sense::start, "start spawn begin starting inicio"},
    {Sense::exit, "exit goal finish end ending win winning victory flagpole salida saida sortie "
                  "ausgang ziel fin uscita"},
    {Sense::next, "next change transition complete clear load new goto entity switch"},
    {Sense::level, "level lvl stage scene nivel niveau"},
    {Sense::way, "portal warp teleport teleporter stair staircase transition flag"},
    {Sense::door, "door gate doorway puerta porta porte"},
    {Sense::key, "key llave chave"},
    {Sense::button, "switch switche lever button plate"},
    {Sense::pickup, "coin gem star fruit food treasure diamond potion bonus powerup cherry apple "
                    "crystal ring collectable collectible pickup item moneda moeda"},
    {Sense::ladder, "ladder climb climbable vine escalera escada echelle"},
    {Sense::checkpoint, "checkpoint savepoint"},
    {Sense::spring, "spring trampoline jumppad bouncer springboard"},
    {Sense::water, "water agua"},
    {Sense::from_above, "floor walkable road street carpet roof treetop furniture indoor interior "
                        "below above overhead dungeon"},
    {Sense::from_side, "sky cloud parallax mountain hill platform ceiling ladder jump gravity"},
    {Sense::filler, "point pos position location"},
});

using Dictionary = std::unordered_map<std::string, std::uint32_t>;

const Dictionary& dictionary() {
    static const Dictionary words = [] {
        Dictionary made;
        for (const Row& row : vocabulary)
            for (const std::string& word : words_of(row.words))
                made[word] |= Senses::bit(row.sense);
        return made;
    }();
    return words;
}

std::uint32_t look_up(const std::string& word) {
    const auto found = dictionary().find(word);
    return found == dictionary().end() ? 0 : found->second;
}

/// "noncollide" and "movingplat" are two words.
std::uint32_t look_up_halves(const std::string& word) {
    constexpr std::size_t longest = 24;
    for (std::size_t split = 2; split + 3 <= word.size() && word.size() <= longest; ++split) {
        const std::uint32_t first = look_up(word.substr(0, split));
        if (const std::uint32_t second = first != 0 ? look_up(word.substr(split)) : 0)
            return first | second;
    }
    return 0;
}

} // namespace

Senses::Senses(std::string_view name) {
    const std::vector<std::string> words = words_of(name.substr(0, 200));
    for (std::size_t i = 0; i < words.size(); ++i) {
        // "One Way" and "Save_Point" are one word.
        std::uint32_t bits =
            i + 1 < words.size() && !words[i + 1].empty() ? look_up(words[i] + words[i + 1]) : 0;
        if (bits != 0) ++i;
        if (bits == 0) bits = look_up(words[i]);
        if (bits == 0) bits = look_up_halves(words[i]);
        bits_ |= bits != 0 || words[i].empty() ? bits : bit(Sense::unknown);
    }
}

std::optional<Role> Senses::role() const {
    using enum Sense;
    const bool blocks = has(collision, wall, ground, platform);
    // The first that holds decides, so the more telling come first.
    const auto meanings = std::to_array<std::pair<bool, Role>>({
        {has(denial, helper, scenery) || (has(enemy) && (blocks || has(limit))), Role::none},
        {has(lift, platform) && has(limit, exit), Role::none}, // Where one stops.
        {has(one_way), Role::one_way},
        {has(lift) || (has(moving) && has(platform)), Role::moving_platform},
        {has(enemy), Role::enemy},
        {has(checkpoint), Role::checkpoint},
        {has(hazard) && !has(pickup), Role::hazard},
        {has(exit) || (has(level) && has(next, way, door)), Role::exit},
        {has(ladder), Role::ladder},
        {has(spring), Role::spring},
        {has(collision), Role::solid},
        {has(key), Role::key},
        {has(button), Role::switch_},
        {has(door), Role::door},
        {has(pickup), Role::pickup},
        {blocks, Role::solid},
        {has(player) || (has(start) && !has(unknown)), Role::spawn},
        {has(water), Role::water},
    });
    for (const auto& [holds, role] : meanings)
        if (holds) return role;
    return std::nullopt;
}

} // namespace ledge::detail
