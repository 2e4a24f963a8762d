"""Language models behind an OpenAI-compatible server: the prompt, the request and the reply."""
