from pinned import cough, model, packaged_models, screener  # noqa: F401
