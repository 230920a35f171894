"""A language model as a voice for the characters. Nothing else imports openai."""
