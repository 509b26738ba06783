#include "client/gfx/particles.hpp"

#include "client/gfx/easing.hpp"

namespace chalkade {
namespace {

/// The part of its life that a particle with a target spends scattering.
constexpr float scatter_part = 0.3F;

float drag_of(ParticleShape shape) {
    return shape == ParticleShape::confetti || shape == ParticleShape::puff ? 2.4F : 0.8F;
}

} // namespace

float Particles::between(float low, float high) {
    constexpr std::uint32_t steps = 10'000;
    return ease::between(low, high, static_cast<float>(random_.below(steps)) / steps);
}

void Particles::emit(const Burst& burst) {
    for (int made = 0; made < burst.count && particles_.size() < most; ++made) {
        Particle particle{.target = burst.target, .shape = burst.shape, .sprite = burst.sprite};
        particle.position = Rect::around(burst.at, burst.area).at({between(0, 1), between(0, 1)});
        const float angle = burst.direction + burst.spread * between(-0.5F, 0.5F);
        particle.velocity = heading(angle) * (burst.speed * between(0.45F, 1.2F));
        particle.color = burst.colors.empty() ? white : random_.pick(burst.colors);
        particle.size = burst.size * between(0.75F, 1.25F);
        particle.gravity = burst.target ? 0 : burst.gravity;
        particle.turn = between(-pi, pi);
        particle.spin = between(-7, 7);
        particle.life = burst.seconds * between(0.75F, 1.2F);
        particles_.push_back(std::move(particle));
    }
}

void Particles::update(float elapsed) {
    for (Particle& particle : particles_) {
        particle.age += elapsed;
        particle.velocity.y += particle.gravity * elapsed;
        const float drag = particle.target ? 5 : drag_of(particle.shape);
        particle.velocity = particle.velocity * std::exp(-drag * elapsed);
        particle.position = particle.position + particle.velocity * elapsed;
        particle.turn += particle.spin * elapsed;
    }
    std::erase_if(particles_, [](const Particle& each) { return each.age >= each.life; });
}

void Particles::draw(Canvas& canvas) const {
    for (const Particle& particle : particles_) {
        draw(particle, canvas);
    }
}

void Particles::draw(const Particle& particle, Canvas& canvas) {
    const float time = particle.age / particle.life;
    Vec2 position = particle.position;
    float size = particle.size * ease::out(time * 8);
    if (particle.target) {
        const float flown = ease::in(ease::progress(time, scatter_part, 1 - scatter_part));
        position = ease::between(position, *particle.target, flown);
    } else if (particle.shape != ParticleShape::puff) {
        size *= 1 - ease::in(time);
    }
    const Canvas::Scope posed = canvas.transformed({.move = position, .turn = particle.turn});
    if (!particle.sprite.empty()) {
        canvas.sprite_within(particle.sprite, Rect::around({}, {size, size}), particle.color);
        return;
    }
    switch (particle.shape) {
    case ParticleShape::dot:
        canvas.circle({}, size / 2, particle.color);
        break;
    case ParticleShape::star:
        canvas.star({}, size * 0.7F, 0, particle.color);
        break;
    case ParticleShape::confetti: {
        const float flutter = 0.15F + 0.5F * std::abs(std::cos(particle.turn * 1.7F));
        canvas.box(Rect::around({}, {size, size * flutter}), 1.5F, particle.color);
        break;
    }
    case ParticleShape::puff:
        canvas.circle({}, size * (0.5F + time * 0.6F), particle.color.faded(1 - time));
        break;
    }
}

} // namespace chalkade
