// gambol as a controller of the workload, through the calls that a game makes.
#include "gambol/world.hpp"
#include "require.hpp"
#include "wander.hpp"

namespace gambol::bench {
namespace {

class GambolCharacters {
public:
    GambolCharacters(const Workload& workload, const Moveset& moveset, std::string_view instruction_set)
        : world_({.parallel_for = workload.parallel_for,
                  .instruction_set = instruction_set,
                  .host = workload.host}),
          settings_{.moveset = moveset},
          filmed_(workload.cameras) {
        if (workload.mode == Mode::crowd) settings_.collides_with = all_layers;
        if (workload.level) {
            *add_level(world_, *workload.level);
        } else if (workload.host == nullptr) {
            *world_.add_body({.mesh = *Mesh::from_triangles(workload.mesh.positions, workload.mesh.indices)});
        }
        for (const Vec3 place : workload.coins)
            *world_.add_object({.type = "coin", .position = place, .automatic = true});
    }

    void add(Vec3 position) {
        settings_.position = position;
        characters_.push_back(*world_.add_character(settings_));
        if (filmed_) cameras_.push_back(*world_.add_camera(characters_.back()));
    }

    void set_input(std::size_t character, Vec2 stick, bool jump) {
        require(world_.set_input(characters_[character], {.move = stick, .jump = jump}));
    }

    void step() { world_.step(); }
    void step_alone(std::size_t character) { require(world_.step_alone(characters_[character])); }

    Feet feet(std::size_t character) const {
        if (filmed_) *world_.view(cameras_[character]);
        const Result<Motion> motion = world_.motion(characters_[character]);
        const auto [x, y, z] = motion->position;
        return {{x, y, z}, motion->grounded};
    }

    void respawn(std::size_t character, Vec3 position) {
        require(world_.teleport(characters_[character], position));
    }

    std::size_t save_and_restore(std::size_t character) {
        require(world_.save(characters_[character], snapshot_));
        require(world_.restore(characters_[character], snapshot_));
        return snapshot_.size();
    }

private:
    World world_;
    CharacterSettings settings_;
    bool filmed_;
    std::vector<Character> characters_;
    std::vector<Camera> cameras_;
    Snapshot snapshot_;
};

}  // namespace

Figures measure_gambol(const Workload& workload, const Moveset& moveset, std::string_view instruction_set) {
    return measure(workload, [&] { return GambolCharacters(workload, moveset, instruction_set); });
}

}  // namespace gambol::bench
