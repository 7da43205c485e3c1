// The tick, and the loop that runs it.
#include <algorithm>

#include "math/box.hpp"
#include "math/float_mode.hpp"
#include "world/content.hpp"

namespace gambol {
namespace {

/// Room is kept for an event from each character, and this many more for a lone one's long frame.
constexpr std::size_t spare_events = 64;

/// No frame is longer than this, in seconds, whatever the settings say.
constexpr double longest_frame_allowed = 3600;

// These must be inlined: GCC takes a function that only prefetches to have no effect, and drops its calls.

template <std::size_t Size>
GAMBOL_INLINE void prefetch_bytes([[maybe_unused]] const void* start) {
#ifdef __GNUC__
    constexpr std::size_t line_size = 64;
#pragma GCC unroll 32
    for (std::size_t offset = 0; offset < Size; offset += line_size)
        __builtin_prefetch(static_cast<const char*>(start) + offset);
#endif
}

/// What a tick reads by way of a character's own figures, which must have been fetched already.
GAMBOL_INLINE void prefetch_memory(const CharacterData& character) {
    constexpr std::size_t step = 128;
    for (std::size_t offset = 0; offset < character.memory.size(); offset += step)
        prefetch_bytes<step>(character.memory.data() + offset);
    if (character.state.has(CharacterState::gravitates))
        prefetch_bytes<sizeof(GravityMemory) + sizeof(DrawnUp)>(&character.gravity_memory);
}

/// A character's state and its first faces.
GAMBOL_INLINE void prefetch(const CharacterData& character) {
    prefetch_bytes<sizeof(CharacterData) - sizeof(SeldomUsed) -
                   (FaceCache::capacity - 1) * sizeof(FaceGroup)>(&character.state);
}

/// Holds whatever a character may touch in a tick, or be touched by. Its speed may double, and beyond that
/// there is room for a spring's sudden push, and to see a body twice that comes at half that speed.
Box reach_of(const CharacterData& character, double dt) {
    constexpr double sudden_speed = 300, least_margin = 2;
    const CharacterState& state = character.state;
    const Vec3 pace = absolute(state.kinematics.velocity) + absolute(to_doubles(state.platform_velocity));
    const double driven = state.has(CharacterState::overridden) ? length(character.overrides.root_motion) : 0;
    const double travel = (2 * (pace.x + pace.y + pace.z) + sudden_speed) * dt + driven;
    const Vec3 feet = state.placement.position;
    return grown({feet, feet}, travel + character.hull.height + character.hull.radius + least_margin);
}

}  // namespace

World::Content::Content(WorldSettings given)
    : settings(std::move(given)), scene(InstructionSet(settings.instruction_set), settings.host) {
    settings.instruction_set = {};
    events.reserve(spare_events);
    objects.types.assign(built_in_object_types().begin(), built_in_object_types().end());
}

World::World(WorldSettings settings) : content_(std::make_unique<Content>(std::move(settings))) {}
World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

double World::Content::rate() const {
    return settings.rate >= lowest_rate && settings.rate <= highest_rate ? settings.rate : Scale{}.rate;
}

void World::Content::reserve_for_characters() {
    // Following the list's capacity makes these grow as seldom as it does.
    const std::size_t count = characters.capacity();
    events.reserve(count + spare_events);
    objects.reserve_for_characters(count);
    crowded.reset();
    while (settings.parallel_for && batches.size() * Batch::size < characters.size()) {
        batches.emplace_back().events.reserve(Batch::size);
        batches.back().waiting.reserve(Batch::size);
    }
}

Stage World::Content::stage(bool bodies_move, const Crowd* others, Workspace& room,
                            std::vector<Event>& sink) {
    Objects* const present = (scene.features() & object_feature) != 0 ? &objects : nullptr;
    return {scene,       gravity,    gravity.in_use(), others, rate(), 1 / rate(), tick,
            bodies_move, ticks_left, blend < 1,        room,   sink,   present,    present};
}

const Crowd* World::Content::gather_crowd() {
    if (!crowded) {
        Layers present = 0;
        Layers sought = 0;
        for (const auto& character : characters) {
            present |= character ? character->state.layers : 0;
            sought |= character ? character->state.collides_with : 0;
        }
        crowded = (present & sought) != 0;
    }
    if (!*crowded) return nullptr;
    crowd.clear();
    for (const auto& character : characters) {
        if (character) crowd.add(*character);
    }
    crowd.sort();
    return &crowd;
}

void World::Content::run_characters(std::size_t first, std::size_t end, const Stage& stage,
                                    std::vector<std::uint32_t>* waiting) const {
    const bool watched = cameras.any_follows_a_character();
    for (std::size_t index = first; index < end; ++index) {
        if (index + 2 < end && characters[index + 2]) prefetch(*characters[index + 2]);
        if (index + 1 < end && characters[index + 1]) prefetch_memory(*characters[index + 1]);
        if (!characters[index]) continue;
        if (stage.objects != nullptr) {
            find_near_objects(*characters[index], stage);
            if (waiting != nullptr && !stage.workspace.objects.empty()) {
                waiting->push_back(static_cast<std::uint32_t>(index));
                continue;
            }
        }
        CameraEntry* camera = watched ? cameras.of(index) : nullptr;
        if (camera != nullptr) prefetch_bytes<sizeof(CameraData) - sizeof(CameraTuning)>(&camera->data);
        Tick(*characters[index], stage).run();
        if (camera != nullptr) run_camera(*camera, *characters[index]);
    }
}

void World::Content::look_round(double seconds) {
    if (settings.host == nullptr) return;
    hosted.begin_watch(characters.size());
    for (const auto& character : characters) {
        if (character) hosted.watch(reach_of(*character, 1 / rate()));
    }
    hosted.refresh(std::max(seconds, 1 / rate()));
}

void World::Content::look_round(const CharacterData& character) {
    if (settings.host != nullptr) hosted.admit(reach_of(character, 1 / rate()));
}

void World::Content::pass_on_pushes(std::size_t first_event) {
    for (Event& event : std::span(events).subspan(first_event)) {
        if (event.body != Body{}) hosted.pass_on(event, find(event.character)->run_speed(), rate());
    }
}

void World::Content::move_bodies(std::uint64_t to_tick) {
    movers.step(to_tick, rate());
    follow_bodies();
}

/// Two characters may reach one object, so those near any run afterwards, in order. That gives the same
/// result as one thread does.
void World::Content::run_batches(const Crowd* others) {
    settings.parallel_for(batches.size(), [this, others](std::size_t index) {
        const StandardFloatMode mode;
        Batch& batch = batches[index];
        const std::size_t first = index * Batch::size;
        run_characters(first, std::min(first + Batch::size, characters.size()),
                       stage(true, others, batch.workspace, batch.events), &batch.waiting);
    });
    for (Batch& batch : batches) {
        auto next = batch.events.begin();
        for (const std::uint32_t index : batch.waiting) {
            for (; next != batch.events.end() && next->character.index < index; ++next)
                events.push_back(*next);
            run_characters(index, index + 1, stage(true, others, workspace, events));
        }
        events.insert(events.end(), next, batch.events.end());
        batch.events.clear();
        batch.waiting.clear();
    }
}

void World::Content::run_tick() {
    move_bodies(++tick);
    if (cameras.any_follows_the_host()) run_host_cameras();
    const Crowd* others = gather_crowd();
    const std::size_t first_event = events.size();
    if (batches.size() < 2) {
        run_characters(0, characters.size(), stage(true, others, workspace, events));
    } else {
        run_batches(others);
    }
    if (scene.has_loose_bodies()) pass_on_pushes(first_event);
    react(first_event);
    if (!objects.empty()) move_objects();
}

Result<int> World::advance(double frame_seconds, const TickHooks& hooks) {
    Content& world = *content_;
    if (world.advancing) return called_in_hook("advance()");
    const Status valid = first_failure(
        {check_number("the frame's length", frame_seconds, 0, std::numeric_limits<double>::max()),
         world.check_rate(),
         check_number("longest_frame", world.settings.longest_frame, 0, longest_frame_allowed)});
    if (!valid) return valid.error();

    const StandardFloatMode mode;
    world.events.clear();
    world.backlog += std::min(frame_seconds, world.settings.longest_frame) * world.rate();
    world.hosted.forget_fault();
    world.hosted.forget_pushes();
    world.look_round(frame_seconds);
    world.movers.begin_frame(world.backlog);
    const int ticks = static_cast<int>(world.backlog + tick_rounding);
    world.backlog -= ticks;
    // After step() the last tick is already on show, and a frame with no tick must not take it back.
    if (ticks > 0 || world.blend < 1) world.blend = std::max(world.backlog, 0.0);
    world.advancing = true;
    for (world.ticks_left = ticks; world.ticks_left > 0; --world.ticks_left) {
        if (hooks.before) hooks.before();
        if (hooks.before) world.hosted.forget_pushes();
        if (hooks.before || world.ticks_left < ticks) world.look_round(0);
        world.run_tick();
        if (hooks.after) hooks.after();
    }
    world.ticks_left = 1;
    world.advancing = false;
    return ticks;
}

void World::step() {
    if (content_->advancing) return;
    const StandardFloatMode mode;
    content_->events.clear();
    content_->blend = 1;
    content_->hosted.forget_fault();
    content_->hosted.forget_pushes();
    content_->look_round(0);
    content_->run_tick();
}

Status World::step_alone(Character character) {
    Content& world = *content_;
    CharacterData* data = world.find(character);
    if (data == nullptr) return stale_character();
    const StandardFloatMode mode;
    if (!world.advancing) world.events.clear();
    const std::size_t first_event = world.events.size();
    world.hosted.forget_fault();
    world.look_round(*data);
    const Stage stage = world.stage(false, nullptr, world.workspace, world.events);
    if (stage.objects != nullptr) find_near_objects(*data, stage);
    Tick(*data, stage).run();
    if (CameraEntry* camera = world.cameras.of(character.index)) world.run_camera(*camera, *data);
    if (world.events.size() > first_event) world.react(first_event);
    return {};
}

std::span<const Event> World::events() const { return content_->events; }
std::uint64_t World::tick() const { return content_->tick; }
double World::rate() const { return content_->rate(); }

Status World::predict(Character character, std::span<Motion> path, std::span<const Input> inputs) {
    Content& world = *content_;
    const CharacterData* data = world.find(character);
    if (data == nullptr) return stale_character();
    for (const Input& input : inputs) {
        if (Status valid = check_input(input); !valid) return valid;
    }

    const StandardFloatMode mode;
    if (!world.stand_in) world.stand_in = std::make_unique<StandIn>();
    world.stand_in->events.reserve(spare_events);
    CharacterData& copy = world.stand_in->character;
    copy = *data;
    copy.cache.clear();
    copy.explains = false;
    world.stand_in->hosted.assign(world.hosted.records().begin(), world.hosted.records().end());
    world.movers.look_ahead([&] {
        Stage stage = world.stage(true, nullptr, world.workspace, world.stand_in->events);
        stage.marks = nullptr;
        for (std::size_t ahead = 0; ahead < path.size(); ++ahead) {
            if (ahead < inputs.size()) copy.take_input(inputs[ahead]);
            world.look_round(copy);
            world.move_bodies(++stage.tick);
            if (stage.objects != nullptr) find_near_objects(copy, stage);
            Tick(copy, stage).run();
            stage.events.clear();
            path[ahead] = motion_of(copy);
        }
    });
    world.hosted.become(world.stand_in->hosted);
    world.follow_bodies();
    return {};
}

}  // namespace gambol
