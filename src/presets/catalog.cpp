// The list of built-in modules.
#include <algorithm>
#include <iterator>

#include "camera/controls_module.hpp"
#include "camera/tuning.hpp"
#include "character/definition.hpp"
#include "character/program.hpp"
#include "interactions/modules.hpp"
#include "moves/common/animation.hpp"
#include "moves/common/moves.hpp"
#include "moves/modern/moves.hpp"
#include "moves/sm64/moves.hpp"
#include "moves/sonic/moves.hpp"

namespace gambol {
namespace {

std::vector<Module> general_modules() {
    return {motor_module(),
            crouch_module(),
            drive_module(),
            free_fall_module(),
            hop_module(),
            forgiveness_module(),
            jump_module(),
            run_module(),
            slide_module(),
            vector_air_module(),
            backflip_module(),
            bonk_module(),
            cap_bounce_module(),
            cap_throw_module(),
            crouch_slide_module(),
            dive_module(),
            facing_run_module(),
            ground_pound_module(),
            ground_pound_jump_module(),
            jump_chain_module(),
            ledge_grab_module(),
            long_jump_module(),
            roll_module(),
            side_flip_module(),
            skid_module(),
            spin_jump_module(),
            stomp_module(),
            wall_jump_module(),
            wall_slide_module(),
            animation_module(),
            camera_module(),
            surface_gravity_module(),
            controls_module(),
            bounce_pad_module(),
            conveyor_module(),
            dash_module(),
            double_jump_module(),
            friction_run_module(),
            glide_module(),
            ice_module(),
            ladder_module(),
            launch_pad_module(),
            plane_module(),
            strafe_air_module(),
            swim_module(),
            gravity_rules_module(),
            health_module(),
            interactions_module(),
            cannon_module(),
            carry_module(),
            harm_module(),
            pole_module(),
            rides_module(),
            scenes_module(),
            whirls_module()};
}

std::vector<Module> sm64_modules() {
    return {sm64::basics_module(),       sm64::backflip_module(),     sm64::blown_module(),
            sm64::bonk_module(),         sm64::cannon_shot_module(),  sm64::crawl_module(),
            sm64::crouch_module(),       sm64::crouch_slide_module(), sm64::cutscenes_module(),
            sm64::dive_module(),         sm64::double_jump_module(),  sm64::fall_damage_module(),
            sm64::ground_pound_module(), sm64::jump_module(),         sm64::jump_kick_module(),
            sm64::land_module(),         sm64::lava_module(),         sm64::ledge_module(),
            sm64::long_jump_module(),    sm64::metal_water_module(),  sm64::pole_jump_module(),
            sm64::punch_module(),        sm64::rollout_module(),      sm64::side_flip_module(),
            sm64::slide_module(),        sm64::slide_kick_module(),   sm64::steep_jump_module(),
            sm64::swim_module(),         sm64::triple_jump_module(),  sm64::turn_around_module(),
            sm64::twirl_module(),        sm64::walk_module(),         sm64::wall_kick_module(),
            sm64::wings_module(),        sm64::heading_air_module()};
}

std::vector<Module> sonic_modules() {
    return {sonic::basics_module(),         sonic::run_module(),      sonic::roll_module(),
            sonic::jump_module(),           sonic::air_module(),      sonic::spindash_module(),
            sonic::timed_spindash_module(), sonic::peel_out_module(), sonic::drop_dash_module(),
            sonic::shields_module(),        sonic::hurt_module(),     sonic::camera_module()};
}

}  // namespace

std::span<const Module> built_in_modules() {
    static const std::vector<Module> modules = [] {
        std::vector<Module> all;
        for (const auto list : {general_modules, sm64_modules, sonic_modules})
            std::ranges::copy(list(), std::back_inserter(all));
        return all;
    }();
    return modules;
}

Result<Module> find_module(std::string_view name, std::span<const Module> own) {
    std::vector<Module> known(built_in_modules().begin(), built_in_modules().end());
    for (const Module& module : own) {
        if (module) known.push_back(module);
    }
    const auto index = locate_module(known, name);
    if (!index) return index.error();
    return known[*index];
}

}  // namespace gambol
