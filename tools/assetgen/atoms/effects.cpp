// The effects of Atoms, which draws all its pictures as it runs.

#include "common/glides.hpp"
#include "generators.hpp"

namespace assetgen::atoms {

namespace {

Glide note(float hertz, float start, float seconds) {
    return {Timbre::tone, hertz, hertz, seconds, start};
}

Recordings effects() {
    using enum Timbre;
    return {
        {"blast", mix_glides(0.7F, {{noise, 1400, 70, 1.0F, 0, 2}, {tone, 130, 32, 0.5F}})},
        {"clink", mix_glides(0.14F, {note(2093, 0, 0.09F), note(3136, 0, 0.05F)})},
        {"crack", mix_glides(0.2F, {{noise, 6000, 3000, 0.04F},
                                    {noise, 5000, 2500, 0.04F, 0.09F},
                                    {tone, 2600, 1900, 0.12F, 0.16F, 0.4F}})},
        {"crash", mix_glides(0.5F, {{noise, 2600, 150, 0.6F},
                                    {noise, 3500, 900, 0.12F, 0.1F, 0.5F},
                                    {tone, 110, 40, 0.3F}})},
        {"growl", mix_glides(0.3F, {{tone, 70, 140, 0.55F},
                                    {tone, 77, 151, 0.55F},
                                    {noise, 250, 700, 0.5F, 0, 0.5F}})},
        {"spit", mix_glides(0.22F, {{tone, 160, 520, 0.1F}, {noise, 2500, 900, 0.14F, 0.03F}})},
        {"thud", mix_glides(0.4F, {{tone, 105, 42, 0.2F}, {noise, 700, 120, 0.14F, 0, 0.8F}})},
        {"unseal", mix_glides(0.3F, {note(523, 0, 0.2F), note(659, 0.09F, 0.2F),
                                     note(784, 0.18F, 0.2F), note(1047, 0.27F, 0.6F)})},
        {"whirl", mix_glides(0.13F, {{noise, 500, 2200, 0.09F},
                                     {noise, 500, 2000, 0.09F, 0.1F, 0.8F},
                                     {noise, 500, 1800, 0.09F, 0.2F, 0.6F}})},
        {"death", mix_glides(0.4F, {{tone, 420, 70, 0.7F}, {noise, 1800, 200, 0.3F, 0, 0.7F}})},
        {"dig", mix_glides(0.16F, {{noise, 2200, 500, 0.08F}, {tone, 170, 100, 0.05F, 0, 0.6F}})},
        {"flare", mix_glides(0.35F, {{noise, 300, 1700, 0.6F}})},
        {"hurt", mix_glides(0.25F, {{tone, 330, 150, 0.16F}, {noise, 4000, 2000, 0.1F, 0, 0.3F}})},
        {"jump", mix_glides(0.14F, {{tone, 200, 470, 0.15F}})},
        {"pickup", mix_glides(0.2F, {note(784, 0, 0.12F), note(1175, 0.07F, 0.25F)})},
        {"splash", mix_glides(0.28F, {{noise, 3800, 700, 0.35F},
                                      {tone, 300, 800, 0.08F, 0.03F, 0.5F},
                                      {tone, 450, 1100, 0.07F, 0.13F, 0.3F}})},
        {"tick", mix_glides(0.1F, {note(880, 0, 0.04F)})},
        {"toss", mix_glides(0.14F, {{noise, 600, 3000, 0.16F}})},
        {"victory",
         mix_glides(0.35F, {note(392, 0, 0.3F), note(494, 0.12F, 0.3F), note(587, 0.24F, 0.3F),
                            note(784, 0.36F, 0.9F), note(494, 0.38F, 0.9F)})},
    };
}

}  // namespace

std::vector<Folder> generate() {
    return {{.path = "games/atoms/assets/sounds", .wavs = effects()}};
}

}  // namespace assetgen::atoms
