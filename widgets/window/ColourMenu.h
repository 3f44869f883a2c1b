#pragma once

#include <QMenu>

namespace ringside {

/// Lets the user overrule the system's light or dark palette, say for a projector, and remembers the choice.
class ColourMenu : public QMenu {
    Q_OBJECT

public:
    explicit ColourMenu(QWidget* parent);
};

} // namespace ringside
