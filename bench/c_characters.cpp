// gambol as a controller of the workload, through the C API's batches.
#include "gambol/gambol.h"
#include "gambol/preset_file.hpp"
#include "wander.hpp"

namespace gambol::bench {
namespace {

/// The settings were checked, so a failure here is a fault, and no figure may hide it.
void require(gambol_result result) {
    if (result != GAMBOL_OK) abort_with({gambol_last_error()});
}

std::uint32_t count_of(const auto& list) { return static_cast<std::uint32_t>(list.size()); }

class CCharacters {
public:
    CCharacters(const Workload& workload, const Settings& given, const std::string& instruction_set) {
        gambol_world_settings world;
        require(gambol_default_world_settings(&world));
        world.instruction_set = instruction_set.c_str();
        require(gambol_create_world(&world, &world_));
        require(gambol_default_character_settings(world_, &settings_));
        require(gambol_load_preset_text(preset_text(given.moveset, {}, {})->c_str(), nullptr, 0,
                                        &settings_.moveset));
        if (workload.mode == Mode::crowd) settings_.collides_with = GAMBOL_ALL_LAYERS;
        if (workload.level) {
            add_level(given.level);
        } else {
            add_mesh(workload.mesh);
        }
    }
    CCharacters(const CCharacters&) = delete;
    CCharacters& operator=(const CCharacters&) = delete;
    ~CCharacters() {
        require(gambol_destroy_moveset(settings_.moveset));
        require(gambol_destroy_world(world_));
    }

    void add(Vec3 position) {
        settings_.position = {position.x, position.y, position.z};
        require(gambol_add_character(world_, &settings_, &characters_.emplace_back()));
        motions_.emplace_back();
    }

    void set_input(std::size_t character, Vec2 stick, bool jump) {
        steered_.push_back(characters_[character]);
        sticks_.push_back({stick.x, stick.y});
        buttons_.push_back(jump ? GAMBOL_JUMP : 0);
    }

    void step() {
        send_inputs();
        require(gambol_step(world_));
        require(gambol_get_motions(world_, characters_.data(), motions_.data(), count_of(characters_)));
    }

    void step_alone(std::size_t character) {
        send_inputs();
        require(gambol_step_alone(world_, characters_[character]));
        require(gambol_get_motion(world_, characters_[character], &motions_[character]));
    }

    Feet feet(std::size_t character) const {
        const auto [x, y, z] = motions_[character].position;
        return {{x, y, z}, motions_[character].grounded};
    }

    void respawn(std::size_t character, Vec3 position) {
        const gambol_vec3 place{position.x, position.y, position.z};
        require(gambol_teleport(world_, characters_[character], &place, nullptr));
    }

    std::size_t save_and_restore(std::size_t character) {
        const gambol_character handle = characters_[character];
        std::uint32_t size = 0;
        while (gambol_save_character(world_, handle, snapshot_.data(), count_of(snapshot_), &size) ==
               GAMBOL_TOO_SMALL)
            snapshot_.resize(size);
        require(gambol_restore_character(world_, handle, snapshot_.data(), size));
        return size;
    }

private:
    void add_level(const std::string& name) const {
        gambol_level level = 0;
        require(gambol_load_level(name.c_str(), &level));
        require(gambol_add_level(world_, level, nullptr));
        require(gambol_destroy_level(level));
    }

    void add_mesh(const MeshData& mesh) const {
        const gambol_triangles triangles{mesh.positions.data(),
                                         count_of(mesh.positions),
                                         mesh.indices.data(),
                                         count_of(mesh.indices),
                                         nullptr,
                                         0};
        gambol_body_settings settings;
        gambol_body body = 0;
        require(gambol_default_body_settings(world_, &settings));
        require(gambol_create_mesh(world_, &triangles, &settings.mesh));
        require(gambol_add_body(world_, &settings, &body));
        require(gambol_destroy_mesh(settings.mesh));
    }

    void send_inputs() {
        if (steered_.empty()) return;
        require(
            gambol_set_sticks(world_, steered_.data(), sticks_.data(), buttons_.data(), count_of(steered_)));
        steered_.clear();
        sticks_.clear();
        buttons_.clear();
    }

    gambol_world world_ = 0;
    gambol_character_settings settings_{};
    std::vector<gambol_character> characters_;
    std::vector<gambol_motion> motions_;
    /// Those whose input has changed since the last step, with what it now is.
    std::vector<gambol_character> steered_;
    std::vector<gambol_vec2> sticks_;
    std::vector<std::uint32_t> buttons_;
    std::vector<std::uint8_t> snapshot_{0};
};

}  // namespace

Figures measure_c(const Workload& workload, const Settings& settings, const std::string& instruction_set) {
    return measure(workload, [&] { return CCharacters(workload, settings, instruction_set); });
}

}  // namespace gambol::bench
