// Cards and derivations, as they flow down a panel or a tooltip.
#pragma once

#include "viewer/ui/widgets.hpp"

namespace rollscope::viewer {

void show_card(const Card& card);
void show_basis(Basis basis, std::string_view subject);

// A row a step and a last one for the result. A step that has parts opens on a click.
void show_steps(const Steps& steps, std::string_view result);

// The card in a tooltip while the last item is hovered; `card` may be null.
void card_on_hover(const Card* card);

} // namespace rollscope::viewer
