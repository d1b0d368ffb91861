"""真・女神転生TRPG 覚醒篇, with one table's house rules."""
