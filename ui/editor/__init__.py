"""The chapter, with source and translation side by side, and the editor of one verse."""
