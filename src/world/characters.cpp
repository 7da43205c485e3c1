// Adding characters, and reading them.
#include <algorithm>

#include "character/gravitation.hpp"
#include "gambol/wording.hpp"
#include "math/float_mode.hpp"
#include "math/indices.hpp"
#include "world/content.hpp"

namespace gambol {
namespace {

using enum CharacterState::Flag;

std::unique_ptr<CharacterData> make_character(const CharacterSettings& settings,
                                              std::shared_ptr<const Program> program) {
    auto character = std::make_unique<CharacterData>();
    character->program = program.get();
    character->program_owner = std::move(program);
    character->memory = character->program->memory;
    character->derive();

    CharacterState& state = character->state;
    state.placement.position = settings.position;
    state.frame = rotation_between(unit_y, normalized(settings.up), unit_z);
    state.kinematics = {turned(inverse(state.frame), settings.velocity), wrap_angle(settings.facing)};
    state.layers = settings.layers;
    state.collides_with = settings.collides_with;
    state.granted = settings.powers;
    if (VitalState* vitals = character->vitals()) {
        vitals->home = settings.position;
        vitals->home_facing = state.kinematics.facing;
    }
    state.set(placed, true);
    return character;
}

}  // namespace

Result<Character> World::add_character(const CharacterSettings& settings) {
    Content& world = *content_;
    const StandardFloatMode mode;
    const Status valid = first_failure(
        {world.check_rate(), check_position("the character's position", settings.position),
         check_velocity("the character's velocity", settings.velocity),
         check_direction("the character's up", settings.up),
         check_number("the character's facing", settings.facing, -largest_angle, largest_angle)});
    if (!valid) return valid.error();
    // Ticks that have run fix the rate, as a first character does.
    const double rate = world.tick > 0 ? world.rate() : world.settings.rate;
    const Result<std::shared_ptr<const Program>> program = program_for(settings.moveset, rate);
    if (!program) return program.error();
    const Result<std::uint16_t> state =
        settings.state.empty() ? (*program)->air.state : (*program)->find_state(settings.state);
    if (!state) return state.error();

    world.settings.rate = rate != 0 ? rate : (*program)->scale.rate;
    const std::uint32_t index = take_place(world.characters, world.free_indices);
    world.generations.resize(world.characters.size());
    CharacterData& character = *(world.characters[index] = make_character(settings, *program));
    character.handle = {index, ++world.generations[index]};
    world.reserve_for_characters();

    character.state.state = *state;
    world.look_round(character);
    world.gravity.count_walkers(character.program->surface_gravity ? 1 : 0);
    if (const Planet planet = align_with(world.gravity, character))
        character.gravity_memory.planet = character.gravity_memory.reported = planet;
    character.state.set(falls_back, settings.state.empty());
    if (settings.state.empty() || (character.current().traits & airborne) == 0) {
        Tick(character, world.stage(false, nullptr, world.workspace, world.events)).find_ground();
    }
    if (settings.state.empty() && character.state.placement.grounded())
        character.state.state = (*program)->ground.state;
    character.cut_trail();
    return character.handle;
}

Status World::remove_character(Character character) {
    const CharacterData* data = content_->find(character);
    if (data == nullptr) return stale_character();
    // Its camera goes on watching the place.
    if (CameraEntry* camera = content_->cameras.of(character.index)) {
        const StandardFloatMode mode;
        content_->cameras.detach(*camera);
        camera->subject = target_of(*data);
        camera->subject.velocity = {};
    }
    content_->gravity.count_walkers(data->program->surface_gravity ? -1 : 0);
    content_->characters[character.index].reset();
    content_->free_indices.push_back(character.index);
    content_->crowded.reset();
    return {};
}

Status World::set_input(Character character, const Input& input) {
    CharacterData* data = content_->find(character);
    if (data == nullptr) return stale_character();
    const StandardFloatMode mode;
    if (Status valid = check_input(input); !valid) return valid;
    data->take_input(input);
    if (CameraEntry* camera = content_->cameras.of(character.index)) camera->data.take_input(input);
    return {};
}

Status World::report_touch(Character character, std::string_view touch) {
    return edit(content_->find(character), {}, [&](CharacterData& data) -> Status {
        const std::vector<std::string>& names = data.program->buttons;
        const auto found = std::ranges::find(names, touch);
        if (found == names.end()) return Error{unknown_name("touch", touch, names)};
        data.state.controls.taps |= static_cast<std::uint16_t>(1U << (found - names.begin()));
        return {};
    });
}

Result<Motion> World::motion(Character character) const {
    const CharacterData* data = content_->find(character);
    if (data == nullptr) return stale_character();
    return motion_of(*data);
}

Result<Report> World::report(Character character) const {
    const CharacterData* data = content_->find(character);
    if (data == nullptr) return stale_character();
    const CharacterState& state = data->state;
    const StateSettings& settings = *data->current().settings;
    Touch ground = touch_of(content_->scene, state.placement.footing);
    ground.normal = turned(data->body_rotation(), ground.normal);
    return Report{motion_of(*data),
                  data->steering_frame(),
                  turned(data->body_rotation(), unit_y),
                  ground,
                  data->height(),
                  settings.name,
                  static_cast<int>(state.state_ticks),
                  data->traits(),
                  data->animation(),
                  state.has(crushed),
                  state.has(pinned | enclosed) && !state.has(crushed),
                  state.has(gravitates) ? data->gravity_memory.reported : Planet{},
                  static_cast<Powers>(state.granted | state.worn)};
}

}  // namespace gambol
