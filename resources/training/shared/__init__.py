"""What every recipe needs: the encoder, its word pieces, the training loop and the export."""
