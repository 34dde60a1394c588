"""Long trials of the promises about saves, dice and the screens. The tests run short seeded versions."""
