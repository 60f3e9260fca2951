// Generated code, do not edit.

#ifdef DXIL_VERSION
DXIL_VERSION(1, 0)
DXIL_VERSION(1, 1)
DXIL_VERSION(1, 2)
DXIL_VERSION(1, 3)
DXIL_VERSION(1, 4)
DXIL_VERSION(1, 5)
DXIL_VERSION(1, 6)
DXIL_VERSION(1, 7)
DXIL_VERSION(1, 8)
DXIL_VERSION(1, 9)
#undef DXIL_VERSION
#endif

#ifdef DXIL_OPCODE
DXIL_OPCODE(0, TempRegLoad)
DXIL_OPCODE(1, TempRegStore)
DXIL_OPCODE(2, MinPrecXRegLoad)
DXIL_OPCODE(3, MinPrecXRegStore)
DXIL_OPCODE(4, LoadInput)
DXIL_OPCODE(5, StoreOutput)
DXIL_OPCODE(6, Abs)
DXIL_OPCODE(7, Saturate)
DXIL_OPCODE(8, IsNaN)
DXIL_OPCODE(9, IsInf)
DXIL_OPCODE(10, IsFinite)
DXIL_OPCODE(11, IsNormal)
DXIL_OPCODE(12, Cos)
DXIL_OPCODE(13, Sin)
DXIL_OPCODE(14, Tan)
DXIL_OPCODE(15, ACos)
DXIL_OPCODE(16, ASin)
DXIL_OPCODE(17, ATan)
DXIL_OPCODE(18, HCos)
DXIL_OPCODE(19, HSin)
DXIL_OPCODE(20, HTan)
DXIL_OPCODE(21, Exp2)
DXIL_OPCODE(22, Frac)
DXIL_OPCODE(23, Log2)
DXIL_OPCODE(24, Sqrt)
DXIL_OPCODE(25, RSqrt)
DXIL_OPCODE(26, Round)
DXIL_OPCODE(27, Floor)
DXIL_OPCODE(28, Ceil)
DXIL_OPCODE(29, Trunc)
DXIL_OPCODE(30, Rbits)
DXIL_OPCODE(31, CountBits)
DXIL_OPCODE(32, FirstbitLo)
DXIL_OPCODE(33, FirstbitHi)
DXIL_OPCODE(34, FirstbitSHi)
DXIL_OPCODE(35, FMax)
DXIL_OPCODE(36, FMin)
DXIL_OPCODE(37, SMax)
DXIL_OPCODE(38, SMin)
DXIL_OPCODE(39, UMax)
DXIL_OPCODE(40, UMin)
DXIL_OPCODE(41, IMul)
DXIL_OPCODE(42, UMul)
DXIL_OPCODE(43, UDiv)
DXIL_OPCODE(44, UAddc)
DXIL_OPCODE(45, USubb)
DXIL_OPCODE(46, FMad)
DXIL_OPCODE(47, Fma)
DXIL_OPCODE(48, IMad)
DXIL_OPCODE(49, UMad)
DXIL_OPCODE(50, Msad)
DXIL_OPCODE(51, Ibfe)
DXIL_OPCODE(52, Ubfe)
DXIL_OPCODE(53, Bfi)
DXIL_OPCODE(54, Dot2)
DXIL_OPCODE(55, Dot3)
DXIL_OPCODE(56, Dot4)
DXIL_OPCODE(57, CreateHandle)
DXIL_OPCODE(58, CBufferLoad)
DXIL_OPCODE(59, CBufferLoadLegacy)
DXIL_OPCODE(60, Sample)
DXIL_OPCODE(61, SampleBias)
DXIL_OPCODE(62, SampleLevel)
DXIL_OPCODE(63, SampleGrad)
DXIL_OPCODE(64, SampleCmp)
DXIL_OPCODE(65, SampleCmpLevelZero)
DXIL_OPCODE(66, TextureLoad)
DXIL_OPCODE(67, TextureStore)
DXIL_OPCODE(68, BufferLoad)
DXIL_OPCODE(69, BufferStore)
DXIL_OPCODE(70, UpdateCounter)
DXIL_OPCODE(71, CheckAccessFullyMapped)
DXIL_OPCODE(72, GetDimensions)
DXIL_OPCODE(73, TextureGather)
DXIL_OPCODE(74, TextureGatherCmp)
DXIL_OPCODE(75, Texture2DMSGetSamplePosition)
DXIL_OPCODE(76, RenderTargetGetSamplePosition)
DXIL_OPCODE(77, RenderTargetGetSampleCount)
DXIL_OPCODE(78, AtomicBinOp)
DXIL_OPCODE(79, AtomicCompareExchange)
DXIL_OPCODE(80, Barrier)
DXIL_OPCODE(81, CalculateLOD)
DXIL_OPCODE(82, Discard)
DXIL_OPCODE(83, DerivCoarseX)
DXIL_OPCODE(84, DerivCoarseY)
DXIL_OPCODE(85, DerivFineX)
DXIL_OPCODE(86, DerivFineY)
DXIL_OPCODE(87, EvalSnapped)
DXIL_OPCODE(88, EvalSampleIndex)
DXIL_OPCODE(89, EvalCentroid)
DXIL_OPCODE(90, SampleIndex)
DXIL_OPCODE(91, Coverage)
DXIL_OPCODE(92, InnerCoverage)
DXIL_OPCODE(93, ThreadId)
DXIL_OPCODE(94, GroupId)
DXIL_OPCODE(95, ThreadIdInGroup)
DXIL_OPCODE(96, FlattenedThreadIdInGroup)
DXIL_OPCODE(97, EmitStream)
DXIL_OPCODE(98, CutStream)
DXIL_OPCODE(99, EmitThenCutStream)
DXIL_OPCODE(100, GSInstanceID)
DXIL_OPCODE(101, MakeDouble)
DXIL_OPCODE(102, SplitDouble)
DXIL_OPCODE(103, LoadOutputControlPoint)
DXIL_OPCODE(104, LoadPatchConstant)
DXIL_OPCODE(105, DomainLocation)
DXIL_OPCODE(106, StorePatchConstant)
DXIL_OPCODE(107, OutputControlPointID)
DXIL_OPCODE(108, PrimitiveID)
DXIL_OPCODE(109, CycleCounterLegacy)
DXIL_OPCODE(110, WaveIsFirstLane)
DXIL_OPCODE(111, WaveGetLaneIndex)
DXIL_OPCODE(112, WaveGetLaneCount)
DXIL_OPCODE(113, WaveActiveAnyTrue)
DXIL_OPCODE(114, WaveActiveAllTrue)
DXIL_OPCODE(115, WaveActiveAllEqual)
DXIL_OPCODE(116, WaveActiveBallot)
DXIL_OPCODE(117, WaveReadLaneAt)
DXIL_OPCODE(118, WaveReadLaneFirst)
DXIL_OPCODE(119, WaveActiveOp)
DXIL_OPCODE(120, WaveActiveBit)
DXIL_OPCODE(121, WavePrefixOp)
DXIL_OPCODE(122, QuadReadLaneAt)
DXIL_OPCODE(123, QuadOp)
DXIL_OPCODE(124, BitcastI16toF16)
DXIL_OPCODE(125, BitcastF16toI16)
DXIL_OPCODE(126, BitcastI32toF32)
DXIL_OPCODE(127, BitcastF32toI32)
DXIL_OPCODE(128, BitcastI64toF64)
DXIL_OPCODE(129, BitcastF64toI64)
DXIL_OPCODE(130, LegacyF32ToF16)
DXIL_OPCODE(131, LegacyF16ToF32)
DXIL_OPCODE(132, LegacyDoubleToFloat)
DXIL_OPCODE(133, LegacyDoubleToSInt32)
DXIL_OPCODE(134, LegacyDoubleToUInt32)
DXIL_OPCODE(135, WaveAllBitCount)
DXIL_OPCODE(136, WavePrefixBitCount)
DXIL_OPCODE(137, AttributeAtVertex)
DXIL_OPCODE(138, ViewID)
DXIL_OPCODE(139, RawBufferLoad)
DXIL_OPCODE(140, RawBufferStore)
DXIL_OPCODE(141, InstanceID)
DXIL_OPCODE(142, InstanceIndex)
DXIL_OPCODE(143, HitKind)
DXIL_OPCODE(144, RayFlags)
DXIL_OPCODE(145, DispatchRaysIndex)
DXIL_OPCODE(146, DispatchRaysDimensions)
DXIL_OPCODE(147, WorldRayOrigin)
DXIL_OPCODE(148, WorldRayDirection)
DXIL_OPCODE(149, ObjectRayOrigin)
DXIL_OPCODE(150, ObjectRayDirection)
DXIL_OPCODE(151, ObjectToWorld)
DXIL_OPCODE(152, WorldToObject)
DXIL_OPCODE(153, RayTMin)
DXIL_OPCODE(154, RayTCurrent)
DXIL_OPCODE(155, IgnoreHit)
DXIL_OPCODE(156, AcceptHitAndEndSearch)
DXIL_OPCODE(157, TraceRay)
DXIL_OPCODE(158, ReportHit)
DXIL_OPCODE(159, CallShader)
DXIL_OPCODE(160, CreateHandleForLib)
DXIL_OPCODE(161, PrimitiveIndex)
DXIL_OPCODE(162, Dot2AddHalf)
DXIL_OPCODE(163, Dot4AddI8Packed)
DXIL_OPCODE(164, Dot4AddU8Packed)
DXIL_OPCODE(165, WaveMatch)
DXIL_OPCODE(166, WaveMultiPrefixOp)
DXIL_OPCODE(167, WaveMultiPrefixBitCount)
DXIL_OPCODE(168, SetMeshOutputCounts)
DXIL_OPCODE(169, EmitIndices)
DXIL_OPCODE(170, GetMeshPayload)
DXIL_OPCODE(171, StoreVertexOutput)
DXIL_OPCODE(172, StorePrimitiveOutput)
DXIL_OPCODE(173, DispatchMesh)
DXIL_OPCODE(174, WriteSamplerFeedback)
DXIL_OPCODE(175, WriteSamplerFeedbackBias)
DXIL_OPCODE(176, WriteSamplerFeedbackLevel)
DXIL_OPCODE(177, WriteSamplerFeedbackGrad)
DXIL_OPCODE(178, AllocateRayQuery)
DXIL_OPCODE(179, RayQuery_TraceRayInline)
DXIL_OPCODE(180, RayQuery_Proceed)
DXIL_OPCODE(181, RayQuery_Abort)
DXIL_OPCODE(182, RayQuery_CommitNonOpaqueTriangleHit)
DXIL_OPCODE(183, RayQuery_CommitProceduralPrimitiveHit)
DXIL_OPCODE(184, RayQuery_CommittedStatus)
DXIL_OPCODE(185, RayQuery_CandidateType)
DXIL_OPCODE(186, RayQuery_CandidateObjectToWorld3x4)
DXIL_OPCODE(187, RayQuery_CandidateWorldToObject3x4)
DXIL_OPCODE(188, RayQuery_CommittedObjectToWorld3x4)
DXIL_OPCODE(189, RayQuery_CommittedWorldToObject3x4)
DXIL_OPCODE(190, RayQuery_CandidateProceduralPrimitiveNonOpaque)
DXIL_OPCODE(191, RayQuery_CandidateTriangleFrontFace)
DXIL_OPCODE(192, RayQuery_CommittedTriangleFrontFace)
DXIL_OPCODE(193, RayQuery_CandidateTriangleBarycentrics)
DXIL_OPCODE(194, RayQuery_CommittedTriangleBarycentrics)
DXIL_OPCODE(195, RayQuery_RayFlags)
DXIL_OPCODE(196, RayQuery_WorldRayOrigin)
DXIL_OPCODE(197, RayQuery_WorldRayDirection)
DXIL_OPCODE(198, RayQuery_RayTMin)
DXIL_OPCODE(199, RayQuery_CandidateTriangleRayT)
DXIL_OPCODE(200, RayQuery_CommittedRayT)
DXIL_OPCODE(201, RayQuery_CandidateInstanceIndex)
DXIL_OPCODE(202, RayQuery_CandidateInstanceID)
DXIL_OPCODE(203, RayQuery_CandidateGeometryIndex)
DXIL_OPCODE(204, RayQuery_CandidatePrimitiveIndex)
DXIL_OPCODE(205, RayQuery_CandidateObjectRayOrigin)
DXIL_OPCODE(206, RayQuery_CandidateObjectRayDirection)
DXIL_OPCODE(207, RayQuery_CommittedInstanceIndex)
DXIL_OPCODE(208, RayQuery_CommittedInstanceID)
DXIL_OPCODE(209, RayQuery_CommittedGeometryIndex)
DXIL_OPCODE(210, RayQuery_CommittedPrimitiveIndex)
DXIL_OPCODE(211, RayQuery_CommittedObjectRayOrigin)
DXIL_OPCODE(212, RayQuery_CommittedObjectRayDirection)
DXIL_OPCODE(213, GeometryIndex)
DXIL_OPCODE(214, RayQuery_CandidateInstanceContributionToHitGroupIndex)
DXIL_OPCODE(215, RayQuery_CommittedInstanceContributionToHitGroupIndex)
DXIL_OPCODE(216, AnnotateHandle)
DXIL_OPCODE(217, CreateHandleFromBinding)
DXIL_OPCODE(218, CreateHandleFromHeap)
DXIL_OPCODE(219, Unpack4x8)
DXIL_OPCODE(220, Pack4x8)
DXIL_OPCODE(221, IsHelperLane)
DXIL_OPCODE(222, QuadVote)
DXIL_OPCODE(223, TextureGatherRaw)
DXIL_OPCODE(224, SampleCmpLevel)
DXIL_OPCODE(225, TextureStoreSample)
DXIL_OPCODE(238, AllocateNodeOutputRecords)
DXIL_OPCODE(239, GetNodeRecordPtr)
DXIL_OPCODE(240, IncrementOutputCount)
DXIL_OPCODE(241, OutputComplete)
DXIL_OPCODE(242, GetInputRecordCount)
DXIL_OPCODE(243, FinishedCrossGroupSharing)
DXIL_OPCODE(244, BarrierByMemoryType)
DXIL_OPCODE(245, BarrierByMemoryHandle)
DXIL_OPCODE(246, BarrierByNodeRecordHandle)
DXIL_OPCODE(247, CreateNodeOutputHandle)
DXIL_OPCODE(248, IndexNodeHandle)
DXIL_OPCODE(249, AnnotateNodeHandle)
DXIL_OPCODE(250, CreateNodeInputRecordHandle)
DXIL_OPCODE(251, AnnotateNodeRecordHandle)
DXIL_OPCODE(252, NodeOutputIsValid)
DXIL_OPCODE(253, GetRemainingRecursionLevels)
DXIL_OPCODE(254, SampleCmpGrad)
DXIL_OPCODE(255, SampleCmpBias)
DXIL_OPCODE(256, StartVertexLocation)
DXIL_OPCODE(257, StartInstanceLocation)
DXIL_OPCODE(258, AllocateRayQuery2)
DXIL_OPCODE(262, HitObject_TraceRay)
DXIL_OPCODE(263, HitObject_FromRayQuery)
DXIL_OPCODE(264, HitObject_FromRayQueryWithAttrs)
DXIL_OPCODE(265, HitObject_MakeMiss)
DXIL_OPCODE(266, HitObject_MakeNop)
DXIL_OPCODE(267, HitObject_Invoke)
DXIL_OPCODE(268, MaybeReorderThread)
DXIL_OPCODE(269, HitObject_IsMiss)
DXIL_OPCODE(270, HitObject_IsHit)
DXIL_OPCODE(271, HitObject_IsNop)
DXIL_OPCODE(272, HitObject_RayFlags)
DXIL_OPCODE(273, HitObject_RayTMin)
DXIL_OPCODE(274, HitObject_RayTCurrent)
DXIL_OPCODE(275, HitObject_WorldRayOrigin)
DXIL_OPCODE(276, HitObject_WorldRayDirection)
DXIL_OPCODE(277, HitObject_ObjectRayOrigin)
DXIL_OPCODE(278, HitObject_ObjectRayDirection)
DXIL_OPCODE(279, HitObject_ObjectToWorld3x4)
DXIL_OPCODE(280, HitObject_WorldToObject3x4)
DXIL_OPCODE(281, HitObject_GeometryIndex)
DXIL_OPCODE(282, HitObject_InstanceIndex)
DXIL_OPCODE(283, HitObject_InstanceID)
DXIL_OPCODE(284, HitObject_PrimitiveIndex)
DXIL_OPCODE(285, HitObject_HitKind)
DXIL_OPCODE(286, HitObject_ShaderTableIndex)
DXIL_OPCODE(287, HitObject_SetShaderTableIndex)
DXIL_OPCODE(288, HitObject_LoadLocalRootTableConstant)
DXIL_OPCODE(289, HitObject_Attributes)
DXIL_OPCODE(303, RawBufferVectorLoad)
DXIL_OPCODE(304, RawBufferVectorStore)
DXIL_OPCODE(309, VectorReduceAnd)
DXIL_OPCODE(310, VectorReduceOr)
DXIL_OPCODE(311, FDot)
#undef DXIL_OPCODE

#endif

#ifdef DXIL_OPCLASS
DXIL_OPCLASS(UnknownOpClass)
DXIL_OPCLASS(acceptHitAndEndSearch)
DXIL_OPCLASS(allocateNodeOutputRecords)
DXIL_OPCLASS(allocateRayQuery)
DXIL_OPCLASS(allocateRayQuery2)
DXIL_OPCLASS(annotateHandle)
DXIL_OPCLASS(annotateNodeHandle)
DXIL_OPCLASS(annotateNodeRecordHandle)
DXIL_OPCLASS(atomicBinOp)
DXIL_OPCLASS(atomicCompareExchange)
DXIL_OPCLASS(attributeAtVertex)
DXIL_OPCLASS(barrier)
DXIL_OPCLASS(barrierByMemoryHandle)
DXIL_OPCLASS(barrierByMemoryType)
DXIL_OPCLASS(barrierByNodeRecordHandle)
DXIL_OPCLASS(binary)
DXIL_OPCLASS(binaryWithCarryOrBorrow)
DXIL_OPCLASS(binaryWithTwoOuts)
DXIL_OPCLASS(bitcastF16toI16)
DXIL_OPCLASS(bitcastF32toI32)
DXIL_OPCLASS(bitcastF64toI64)
DXIL_OPCLASS(bitcastI16toF16)
DXIL_OPCLASS(bitcastI32toF32)
DXIL_OPCLASS(bitcastI64toF64)
DXIL_OPCLASS(bufferLoad)
DXIL_OPCLASS(bufferStore)
DXIL_OPCLASS(bufferUpdateCounter)
DXIL_OPCLASS(calculateLOD)
DXIL_OPCLASS(callShader)
DXIL_OPCLASS(cbufferLoad)
DXIL_OPCLASS(cbufferLoadLegacy)
DXIL_OPCLASS(checkAccessFullyMapped)
DXIL_OPCLASS(coverage)
DXIL_OPCLASS(createHandle)
DXIL_OPCLASS(createHandleForLib)
DXIL_OPCLASS(createHandleFromBinding)
DXIL_OPCLASS(createHandleFromHeap)
DXIL_OPCLASS(createNodeInputRecordHandle)
DXIL_OPCLASS(createNodeOutputHandle)
DXIL_OPCLASS(cutStream)
DXIL_OPCLASS(cycleCounterLegacy)
DXIL_OPCLASS(discard)
DXIL_OPCLASS(dispatchMesh)
DXIL_OPCLASS(dispatchRaysDimensions)
DXIL_OPCLASS(dispatchRaysIndex)
DXIL_OPCLASS(domainLocation)
DXIL_OPCLASS(dot)
DXIL_OPCLASS(dot2)
DXIL_OPCLASS(dot2AddHalf)
DXIL_OPCLASS(dot3)
DXIL_OPCLASS(dot4)
DXIL_OPCLASS(dot4AddPacked)
DXIL_OPCLASS(emitIndices)
DXIL_OPCLASS(emitStream)
DXIL_OPCLASS(emitThenCutStream)
DXIL_OPCLASS(evalCentroid)
DXIL_OPCLASS(evalSampleIndex)
DXIL_OPCLASS(evalSnapped)
DXIL_OPCLASS(finishedCrossGroupSharing)
DXIL_OPCLASS(flattenedThreadIdInGroup)
DXIL_OPCLASS(geometryIndex)
DXIL_OPCLASS(getDimensions)
DXIL_OPCLASS(getInputRecordCount)
DXIL_OPCLASS(getMeshPayload)
DXIL_OPCLASS(getNodeRecordPtr)
DXIL_OPCLASS(getRemainingRecursionLevels)
DXIL_OPCLASS(groupId)
DXIL_OPCLASS(gsInstanceID)
DXIL_OPCLASS(hitKind)
DXIL_OPCLASS(hitObject_Attributes)
DXIL_OPCLASS(hitObject_FromRayQuery)
DXIL_OPCLASS(hitObject_FromRayQueryWithAttrs)
DXIL_OPCLASS(hitObject_Invoke)
DXIL_OPCLASS(hitObject_LoadLocalRootTableConstant)
DXIL_OPCLASS(hitObject_MakeMiss)
DXIL_OPCLASS(hitObject_MakeNop)
DXIL_OPCLASS(hitObject_SetShaderTableIndex)
DXIL_OPCLASS(hitObject_StateMatrix)
DXIL_OPCLASS(hitObject_StateScalar)
DXIL_OPCLASS(hitObject_StateVector)
DXIL_OPCLASS(hitObject_TraceRay)
DXIL_OPCLASS(ignoreHit)
DXIL_OPCLASS(incrementOutputCount)
DXIL_OPCLASS(indexNodeHandle)
DXIL_OPCLASS(innerCoverage)
DXIL_OPCLASS(instanceID)
DXIL_OPCLASS(instanceIndex)
DXIL_OPCLASS(isHelperLane)
DXIL_OPCLASS(isSpecialFloat)
DXIL_OPCLASS(legacyDoubleToFloat)
DXIL_OPCLASS(legacyDoubleToSInt32)
DXIL_OPCLASS(legacyDoubleToUInt32)
DXIL_OPCLASS(legacyF16ToF32)
DXIL_OPCLASS(legacyF32ToF16)
DXIL_OPCLASS(loadInput)
DXIL_OPCLASS(loadOutputControlPoint)
DXIL_OPCLASS(loadPatchConstant)
DXIL_OPCLASS(makeDouble)
DXIL_OPCLASS(maybeReorderThread)
DXIL_OPCLASS(minPrecXRegLoad)
DXIL_OPCLASS(minPrecXRegStore)
DXIL_OPCLASS(nodeOutputIsValid)
DXIL_OPCLASS(objectRayDirection)
DXIL_OPCLASS(objectRayOrigin)
DXIL_OPCLASS(objectToWorld)
DXIL_OPCLASS(outputComplete)
DXIL_OPCLASS(outputControlPointID)
DXIL_OPCLASS(pack4x8)
DXIL_OPCLASS(primitiveID)
DXIL_OPCLASS(primitiveIndex)
DXIL_OPCLASS(quadOp)
DXIL_OPCLASS(quadReadLaneAt)
DXIL_OPCLASS(quadVote)
DXIL_OPCLASS(quaternary)
DXIL_OPCLASS(rawBufferLoad)
DXIL_OPCLASS(rawBufferStore)
DXIL_OPCLASS(rawBufferVectorLoad)
DXIL_OPCLASS(rawBufferVectorStore)
DXIL_OPCLASS(rayFlags)
DXIL_OPCLASS(rayQuery_Abort)
DXIL_OPCLASS(rayQuery_CommitNonOpaqueTriangleHit)
DXIL_OPCLASS(rayQuery_CommitProceduralPrimitiveHit)
DXIL_OPCLASS(rayQuery_Proceed)
DXIL_OPCLASS(rayQuery_StateMatrix)
DXIL_OPCLASS(rayQuery_StateScalar)
DXIL_OPCLASS(rayQuery_StateVector)
DXIL_OPCLASS(rayQuery_TraceRayInline)
DXIL_OPCLASS(rayTCurrent)
DXIL_OPCLASS(rayTMin)
DXIL_OPCLASS(renderTargetGetSampleCount)
DXIL_OPCLASS(renderTargetGetSamplePosition)
DXIL_OPCLASS(reportHit)
DXIL_OPCLASS(sample)
DXIL_OPCLASS(sampleBias)
DXIL_OPCLASS(sampleCmp)
DXIL_OPCLASS(sampleCmpBias)
DXIL_OPCLASS(sampleCmpGrad)
DXIL_OPCLASS(sampleCmpLevel)
DXIL_OPCLASS(sampleCmpLevelZero)
DXIL_OPCLASS(sampleGrad)
DXIL_OPCLASS(sampleIndex)
DXIL_OPCLASS(sampleLevel)
DXIL_OPCLASS(setMeshOutputCounts)
DXIL_OPCLASS(splitDouble)
DXIL_OPCLASS(startInstanceLocation)
DXIL_OPCLASS(startVertexLocation)
DXIL_OPCLASS(storeOutput)
DXIL_OPCLASS(storePatchConstant)
DXIL_OPCLASS(storePrimitiveOutput)
DXIL_OPCLASS(storeVertexOutput)
DXIL_OPCLASS(tempRegLoad)
DXIL_OPCLASS(tempRegStore)
DXIL_OPCLASS(tertiary)
DXIL_OPCLASS(texture2DMSGetSamplePosition)
DXIL_OPCLASS(textureGather)
DXIL_OPCLASS(textureGatherCmp)
DXIL_OPCLASS(textureGatherRaw)
DXIL_OPCLASS(textureLoad)
DXIL_OPCLASS(textureStore)
DXIL_OPCLASS(textureStoreSample)
DXIL_OPCLASS(threadId)
DXIL_OPCLASS(threadIdInGroup)
DXIL_OPCLASS(traceRay)
DXIL_OPCLASS(unary)
DXIL_OPCLASS(unaryBits)
DXIL_OPCLASS(unpack4x8)
DXIL_OPCLASS(vectorReduce)
DXIL_OPCLASS(viewID)
DXIL_OPCLASS(waveActiveAllEqual)
DXIL_OPCLASS(waveActiveBallot)
DXIL_OPCLASS(waveActiveBit)
DXIL_OPCLASS(waveActiveOp)
DXIL_OPCLASS(waveAllOp)
DXIL_OPCLASS(waveAllTrue)
DXIL_OPCLASS(waveAnyTrue)
DXIL_OPCLASS(waveGetLaneCount)
DXIL_OPCLASS(waveGetLaneIndex)
DXIL_OPCLASS(waveIsFirstLane)
DXIL_OPCLASS(waveMatch)
DXIL_OPCLASS(waveMultiPrefixBitCount)
DXIL_OPCLASS(waveMultiPrefixOp)
DXIL_OPCLASS(wavePrefixOp)
DXIL_OPCLASS(waveReadLaneAt)
DXIL_OPCLASS(waveReadLaneFirst)
DXIL_OPCLASS(worldRayDirection)
DXIL_OPCLASS(worldRayOrigin)
DXIL_OPCLASS(worldToObject)
DXIL_OPCLASS(writeSamplerFeedback)
DXIL_OPCLASS(writeSamplerFeedbackBias)
DXIL_OPCLASS(writeSamplerFeedbackGrad)
DXIL_OPCLASS(writeSamplerFeedbackLevel)
#undef DXIL_OPCLASS
#endif

#ifdef DXIL_OP_PARAM_TYPE
DXIL_OP_PARAM_TYPE(BinaryWithCarryTy)
DXIL_OP_PARAM_TYPE(CBufRetDoubleTy)
DXIL_OP_PARAM_TYPE(CBufRetFloatTy)
DXIL_OP_PARAM_TYPE(CBufRetHalfTy)
DXIL_OP_PARAM_TYPE(CBufRetInt16Ty)
DXIL_OP_PARAM_TYPE(CBufRetInt32Ty)
DXIL_OP_PARAM_TYPE(CBufRetInt64Ty)
DXIL_OP_PARAM_TYPE(DimensionsTy)
DXIL_OP_PARAM_TYPE(DoubleTy)
DXIL_OP_PARAM_TYPE(ElementOfOverloadTy)
DXIL_OP_PARAM_TYPE(FloatPointerTy)
DXIL_OP_PARAM_TYPE(FloatTy)
DXIL_OP_PARAM_TYPE(FourOfOverloadTy)
DXIL_OP_PARAM_TYPE(Fouri32s)
DXIL_OP_PARAM_TYPE(HalfTy)
DXIL_OP_PARAM_TYPE(HandleTy)
DXIL_OP_PARAM_TYPE(HitObjectTy)
DXIL_OP_PARAM_TYPE(Int1Ty)
DXIL_OP_PARAM_TYPE(Int8Ty)
DXIL_OP_PARAM_TYPE(Int16Ty)
DXIL_OP_PARAM_TYPE(Int32Ty)
DXIL_OP_PARAM_TYPE(Int64Ty)
DXIL_OP_PARAM_TYPE(NodeHandleTy)
DXIL_OP_PARAM_TYPE(NodeInfoTy)
DXIL_OP_PARAM_TYPE(NodeRecordHandleTy)
DXIL_OP_PARAM_TYPE(NodeRecordInfoTy)
DXIL_OP_PARAM_TYPE(OverloadTy)
DXIL_OP_PARAM_TYPE(ResBindTy)
DXIL_OP_PARAM_TYPE(ResPropsTy)
DXIL_OP_PARAM_TYPE(ResRetDoubleTy)
DXIL_OP_PARAM_TYPE(ResRetFloatTy)
DXIL_OP_PARAM_TYPE(ResRetHalfTy)
DXIL_OP_PARAM_TYPE(ResRetInt16Ty)
DXIL_OP_PARAM_TYPE(ResRetInt32Ty)
DXIL_OP_PARAM_TYPE(ResRetInt64Ty)
DXIL_OP_PARAM_TYPE(SamplePosTy)
DXIL_OP_PARAM_TYPE(SplitDoubleTy)
DXIL_OP_PARAM_TYPE(TwoI32Ty)
DXIL_OP_PARAM_TYPE(VoidTy)
#undef DXIL_OP_PARAM_TYPE
#endif

#ifdef DXIL_ATTRIBUTE
DXIL_ATTRIBUTE(ArgMemOnly)
DXIL_ATTRIBUTE(NoDuplicate)
DXIL_ATTRIBUTE(NoReturn)
DXIL_ATTRIBUTE(ReadNone)
DXIL_ATTRIBUTE(ReadOnly)
#undef DXIL_ATTRIBUTE
#endif

#ifdef DXIL_OP_ATTRIBUTES
DXIL_OP_ATTRIBUTES(dxil::OpCode::TempRegLoad, 1, 0, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::MinPrecXRegLoad, 1, 0, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::LoadInput, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::Abs, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::Saturate, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::IsNaN, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::IsInf, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::IsFinite, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::IsNormal, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::Cos, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::Sin, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::Tan, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::ACos, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::ASin, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::ATan, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::HCos, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::HSin, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::HTan, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::Exp2, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::Frac, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::Log2, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::Sqrt, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::RSqrt, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::Round, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::Floor, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::Ceil, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::Trunc, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::Rbits, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::CountBits, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::FirstbitLo, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::FirstbitHi, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::FirstbitSHi, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::FMax, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::FMin, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::SMax, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::SMin, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::UMax, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::UMin, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::IMul, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::UMul, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::UDiv, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::UAddc, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::USubb, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::FMad, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::Fma, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::IMad, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::UMad, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::Msad, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::Ibfe, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::Ubfe, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::Bfi, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::Dot2, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::Dot3, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::Dot4, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::CreateHandle, 1, 0, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::CBufferLoad, 1, 0, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::CBufferLoadLegacy, 1, 0, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::Sample, 1, 0, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::SampleBias, 1, 0, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::SampleLevel, 1, 0, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::SampleGrad, 1, 0, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::SampleCmp, 1, 0, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::SampleCmpLevelZero, 1, 0, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::TextureLoad, 1, 0, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::BufferLoad, 1, 0, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::CheckAccessFullyMapped, 1, 0, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::GetDimensions, 1, 0, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::TextureGather, 1, 0, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::TextureGatherCmp, 1, 0, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::Texture2DMSGetSamplePosition, 1, 0, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::RenderTargetGetSamplePosition, 1, 0, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::RenderTargetGetSampleCount, 1, 0, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::Barrier, 1, 0, false, true, false, false, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::CalculateLOD, 1, 0, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::DerivCoarseX, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::DerivCoarseY, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::DerivFineX, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::DerivFineY, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::EvalSnapped, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::EvalSampleIndex, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::EvalCentroid, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::SampleIndex, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::Coverage, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::InnerCoverage, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::ThreadId, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::GroupId, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::ThreadIdInGroup, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::FlattenedThreadIdInGroup, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::GSInstanceID, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::MakeDouble, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::SplitDouble, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::LoadOutputControlPoint, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::LoadPatchConstant, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::DomainLocation, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::OutputControlPointID, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::PrimitiveID, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::WaveGetLaneIndex, 1, 0, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::WaveGetLaneCount, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::BitcastI16toF16, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::BitcastF16toI16, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::BitcastI32toF32, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::BitcastF32toI32, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::BitcastI64toF64, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::BitcastF64toI64, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::LegacyF32ToF16, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::LegacyF16ToF32, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::LegacyDoubleToFloat, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::LegacyDoubleToSInt32, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::LegacyDoubleToUInt32, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::AttributeAtVertex, 1, 1, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::ViewID, 1, 1, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::RawBufferLoad, 1, 2, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::InstanceID, 1, 3, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::InstanceIndex, 1, 3, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::HitKind, 1, 3, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::RayFlags, 1, 3, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::DispatchRaysIndex, 1, 3, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::DispatchRaysDimensions, 1, 3, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::WorldRayOrigin, 1, 3, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::WorldRayDirection, 1, 3, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::ObjectRayOrigin, 1, 3, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::ObjectRayDirection, 1, 3, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::ObjectToWorld, 1, 3, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::WorldToObject, 1, 3, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::RayTMin, 1, 3, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::RayTCurrent, 1, 3, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::IgnoreHit, 1, 3, false, false, true, false, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::AcceptHitAndEndSearch, 1, 3, false, false, true, false, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::CreateHandleForLib, 1, 3, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::PrimitiveIndex, 1, 3, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::Dot2AddHalf, 1, 4, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::Dot4AddI8Packed, 1, 4, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::Dot4AddU8Packed, 1, 4, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::GetMeshPayload, 1, 5, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::RayQuery_CommittedStatus, 1, 5, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::RayQuery_CandidateType, 1, 5, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::RayQuery_CandidateObjectToWorld3x4, 1, 5, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::RayQuery_CandidateWorldToObject3x4, 1, 5, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::RayQuery_CommittedObjectToWorld3x4, 1, 5, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::RayQuery_CommittedWorldToObject3x4, 1, 5, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::RayQuery_CandidateProceduralPrimitiveNonOpaque, 1, 5, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::RayQuery_CandidateTriangleFrontFace, 1, 5, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::RayQuery_CommittedTriangleFrontFace, 1, 5, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::RayQuery_CandidateTriangleBarycentrics, 1, 5, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::RayQuery_CommittedTriangleBarycentrics, 1, 5, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::RayQuery_RayFlags, 1, 5, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::RayQuery_WorldRayOrigin, 1, 5, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::RayQuery_WorldRayDirection, 1, 5, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::RayQuery_RayTMin, 1, 5, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::RayQuery_CandidateTriangleRayT, 1, 5, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::RayQuery_CommittedRayT, 1, 5, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::RayQuery_CandidateInstanceIndex, 1, 5, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::RayQuery_CandidateInstanceID, 1, 5, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::RayQuery_CandidateGeometryIndex, 1, 5, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::RayQuery_CandidatePrimitiveIndex, 1, 5, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::RayQuery_CandidateObjectRayOrigin, 1, 5, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::RayQuery_CandidateObjectRayDirection, 1, 5, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::RayQuery_CommittedInstanceIndex, 1, 5, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::RayQuery_CommittedInstanceID, 1, 5, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::RayQuery_CommittedGeometryIndex, 1, 5, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::RayQuery_CommittedPrimitiveIndex, 1, 5, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::RayQuery_CommittedObjectRayOrigin, 1, 5, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::RayQuery_CommittedObjectRayDirection, 1, 5, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::GeometryIndex, 1, 5, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::RayQuery_CandidateInstanceContributionToHitGroupIndex, 1, 5, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::RayQuery_CommittedInstanceContributionToHitGroupIndex, 1, 5, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::AnnotateHandle, 1, 6, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::CreateHandleFromBinding, 1, 6, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::CreateHandleFromHeap, 1, 6, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::Unpack4x8, 1, 6, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::Pack4x8, 1, 6, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::IsHelperLane, 1, 6, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::TextureGatherRaw, 1, 7, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::SampleCmpLevel, 1, 7, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::GetNodeRecordPtr, 1, 8, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::GetInputRecordCount, 1, 8, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::BarrierByMemoryType, 1, 8, false, true, false, false, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::BarrierByMemoryHandle, 1, 8, false, true, false, false, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::BarrierByNodeRecordHandle, 1, 8, false, true, false, false, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::CreateNodeOutputHandle, 1, 8, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::IndexNodeHandle, 1, 8, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::AnnotateNodeHandle, 1, 8, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::CreateNodeInputRecordHandle, 1, 8, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::AnnotateNodeRecordHandle, 1, 8, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::NodeOutputIsValid, 1, 8, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::GetRemainingRecursionLevels, 1, 8, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::SampleCmpGrad, 1, 8, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::SampleCmpBias, 1, 8, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::StartVertexLocation, 1, 8, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::StartInstanceLocation, 1, 8, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::HitObject_FromRayQuery, 1, 9, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::HitObject_FromRayQueryWithAttrs, 1, 9, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::HitObject_MakeMiss, 1, 9, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::HitObject_MakeNop, 1, 9, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::HitObject_IsMiss, 1, 9, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::HitObject_IsHit, 1, 9, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::HitObject_IsNop, 1, 9, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::HitObject_RayFlags, 1, 9, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::HitObject_RayTMin, 1, 9, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::HitObject_RayTCurrent, 1, 9, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::HitObject_WorldRayOrigin, 1, 9, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::HitObject_WorldRayDirection, 1, 9, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::HitObject_ObjectRayOrigin, 1, 9, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::HitObject_ObjectRayDirection, 1, 9, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::HitObject_ObjectToWorld3x4, 1, 9, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::HitObject_WorldToObject3x4, 1, 9, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::HitObject_GeometryIndex, 1, 9, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::HitObject_InstanceIndex, 1, 9, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::HitObject_InstanceID, 1, 9, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::HitObject_PrimitiveIndex, 1, 9, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::HitObject_HitKind, 1, 9, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::HitObject_ShaderTableIndex, 1, 9, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::HitObject_SetShaderTableIndex, 1, 9, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::HitObject_LoadLocalRootTableConstant, 1, 9, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::HitObject_Attributes, 1, 9, true, false, false, false, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::RawBufferVectorLoad, 1, 9, false, false, false, false, true)
DXIL_OP_ATTRIBUTES(dxil::OpCode::VectorReduceAnd, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::VectorReduceOr, 1, 0, false, false, false, true, false)
DXIL_OP_ATTRIBUTES(dxil::OpCode::FDot, 1, 0, false, false, false, true, false)
#undef DXIL_OP_ATTRIBUTES
#endif

#ifndef DXIL_OP_FUNCTION_TYPE
#define DXIL_OP_FUNCTION_TYPE(OpCode, RetType, ...)
#endif
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::TempRegLoad, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::TempRegStore, dxil::OpParamType::VoidTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::MinPrecXRegLoad, dxil::OpParamType::OverloadTy, dxil::OpParamType::FloatPointerTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int8Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::MinPrecXRegStore, dxil::OpParamType::VoidTy, dxil::OpParamType::FloatPointerTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int8Ty, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::LoadInput, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int8Ty, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::StoreOutput, dxil::OpParamType::VoidTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int8Ty, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::Abs, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::Saturate, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::IsNaN, dxil::OpParamType::Int1Ty, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::IsInf, dxil::OpParamType::Int1Ty, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::IsFinite, dxil::OpParamType::Int1Ty, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::IsNormal, dxil::OpParamType::Int1Ty, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::Cos, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::Sin, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::Tan, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::ACos, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::ASin, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::ATan, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::HCos, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::HSin, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::HTan, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::Exp2, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::Frac, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::Log2, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::Sqrt, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::RSqrt, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::Round, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::Floor, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::Ceil, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::Trunc, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::Rbits, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::CountBits, dxil::OpParamType::Int32Ty, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::FirstbitLo, dxil::OpParamType::Int32Ty, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::FirstbitHi, dxil::OpParamType::Int32Ty, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::FirstbitSHi, dxil::OpParamType::Int32Ty, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::FMax, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::FMin, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::SMax, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::SMin, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::UMax, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::UMin, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::IMul, dxil::OpParamType::TwoI32Ty, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::UMul, dxil::OpParamType::TwoI32Ty, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::UDiv, dxil::OpParamType::TwoI32Ty, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::UAddc, dxil::OpParamType::BinaryWithCarryTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::USubb, dxil::OpParamType::BinaryWithCarryTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::FMad, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::Fma, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::IMad, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::UMad, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::Msad, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::Ibfe, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::Ubfe, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::Bfi, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::Dot2, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::Dot3, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::Dot4, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::CreateHandle, dxil::OpParamType::HandleTy, dxil::OpParamType::Int8Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int1Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::CBufferLoad, dxil::OpParamType::OverloadTy, dxil::OpParamType::HandleTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::CBufferLoadLegacy, dxil::OpParamType::OverloadTy, dxil::OpParamType::HandleTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::Sample, dxil::OpParamType::OverloadTy, dxil::OpParamType::HandleTy, dxil::OpParamType::HandleTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::FloatTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::SampleBias, dxil::OpParamType::OverloadTy, dxil::OpParamType::HandleTy, dxil::OpParamType::HandleTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::SampleLevel, dxil::OpParamType::OverloadTy, dxil::OpParamType::HandleTy, dxil::OpParamType::HandleTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::FloatTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::SampleGrad, dxil::OpParamType::OverloadTy, dxil::OpParamType::HandleTy, dxil::OpParamType::HandleTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::SampleCmp, dxil::OpParamType::OverloadTy, dxil::OpParamType::HandleTy, dxil::OpParamType::HandleTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::SampleCmpLevelZero, dxil::OpParamType::OverloadTy, dxil::OpParamType::HandleTy, dxil::OpParamType::HandleTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::FloatTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::TextureLoad, dxil::OpParamType::OverloadTy, dxil::OpParamType::HandleTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::TextureStore, dxil::OpParamType::VoidTy, dxil::OpParamType::HandleTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int8Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::BufferLoad, dxil::OpParamType::OverloadTy, dxil::OpParamType::HandleTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::BufferStore, dxil::OpParamType::VoidTy, dxil::OpParamType::HandleTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int8Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::UpdateCounter, dxil::OpParamType::Int32Ty, dxil::OpParamType::HandleTy, dxil::OpParamType::Int8Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::CheckAccessFullyMapped, dxil::OpParamType::Int1Ty, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::GetDimensions, dxil::OpParamType::DimensionsTy, dxil::OpParamType::HandleTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::TextureGather, dxil::OpParamType::OverloadTy, dxil::OpParamType::HandleTy, dxil::OpParamType::HandleTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::TextureGatherCmp, dxil::OpParamType::OverloadTy, dxil::OpParamType::HandleTy, dxil::OpParamType::HandleTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::FloatTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::Texture2DMSGetSamplePosition, dxil::OpParamType::SamplePosTy, dxil::OpParamType::HandleTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::RenderTargetGetSamplePosition, dxil::OpParamType::SamplePosTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::RenderTargetGetSampleCount, dxil::OpParamType::Int32Ty, )
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::AtomicBinOp, dxil::OpParamType::OverloadTy, dxil::OpParamType::HandleTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::AtomicCompareExchange, dxil::OpParamType::OverloadTy, dxil::OpParamType::HandleTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::Barrier, dxil::OpParamType::VoidTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::CalculateLOD, dxil::OpParamType::FloatTy, dxil::OpParamType::HandleTy, dxil::OpParamType::HandleTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int1Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::Discard, dxil::OpParamType::VoidTy, dxil::OpParamType::Int1Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::DerivCoarseX, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::DerivCoarseY, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::DerivFineX, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::DerivFineY, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::EvalSnapped, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int8Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::EvalSampleIndex, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int8Ty, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::EvalCentroid, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int8Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::SampleIndex, dxil::OpParamType::OverloadTy, )
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::Coverage, dxil::OpParamType::OverloadTy, )
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::InnerCoverage, dxil::OpParamType::OverloadTy, )
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::ThreadId, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::GroupId, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::ThreadIdInGroup, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::FlattenedThreadIdInGroup, dxil::OpParamType::OverloadTy, )
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::EmitStream, dxil::OpParamType::VoidTy, dxil::OpParamType::Int8Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::CutStream, dxil::OpParamType::VoidTy, dxil::OpParamType::Int8Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::EmitThenCutStream, dxil::OpParamType::VoidTy, dxil::OpParamType::Int8Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::GSInstanceID, dxil::OpParamType::OverloadTy, )
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::MakeDouble, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::SplitDouble, dxil::OpParamType::SplitDoubleTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::LoadOutputControlPoint, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int8Ty, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::LoadPatchConstant, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int8Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::DomainLocation, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int8Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::StorePatchConstant, dxil::OpParamType::VoidTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int8Ty, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::OutputControlPointID, dxil::OpParamType::OverloadTy, )
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::PrimitiveID, dxil::OpParamType::OverloadTy, )
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::CycleCounterLegacy, dxil::OpParamType::TwoI32Ty, )
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::WaveIsFirstLane, dxil::OpParamType::Int1Ty, )
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::WaveGetLaneIndex, dxil::OpParamType::Int32Ty, )
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::WaveGetLaneCount, dxil::OpParamType::Int32Ty, )
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::WaveActiveAnyTrue, dxil::OpParamType::Int1Ty, dxil::OpParamType::Int1Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::WaveActiveAllTrue, dxil::OpParamType::Int1Ty, dxil::OpParamType::Int1Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::WaveActiveAllEqual, dxil::OpParamType::Int1Ty, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::WaveActiveBallot, dxil::OpParamType::Fouri32s, dxil::OpParamType::Int1Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::WaveReadLaneAt, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::WaveReadLaneFirst, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::WaveActiveOp, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int8Ty, dxil::OpParamType::Int8Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::WaveActiveBit, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int8Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::WavePrefixOp, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int8Ty, dxil::OpParamType::Int8Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::QuadReadLaneAt, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::QuadOp, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int8Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::BitcastI16toF16, dxil::OpParamType::HalfTy, dxil::OpParamType::Int16Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::BitcastF16toI16, dxil::OpParamType::Int16Ty, dxil::OpParamType::HalfTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::BitcastI32toF32, dxil::OpParamType::FloatTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::BitcastF32toI32, dxil::OpParamType::Int32Ty, dxil::OpParamType::FloatTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::BitcastI64toF64, dxil::OpParamType::DoubleTy, dxil::OpParamType::Int64Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::BitcastF64toI64, dxil::OpParamType::Int64Ty, dxil::OpParamType::DoubleTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::LegacyF32ToF16, dxil::OpParamType::Int32Ty, dxil::OpParamType::FloatTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::LegacyF16ToF32, dxil::OpParamType::FloatTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::LegacyDoubleToFloat, dxil::OpParamType::FloatTy, dxil::OpParamType::DoubleTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::LegacyDoubleToSInt32, dxil::OpParamType::Int32Ty, dxil::OpParamType::DoubleTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::LegacyDoubleToUInt32, dxil::OpParamType::Int32Ty, dxil::OpParamType::DoubleTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::WaveAllBitCount, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int1Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::WavePrefixBitCount, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int1Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::AttributeAtVertex, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int8Ty, dxil::OpParamType::Int8Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::ViewID, dxil::OpParamType::OverloadTy, )
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::RawBufferLoad, dxil::OpParamType::OverloadTy, dxil::OpParamType::HandleTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int8Ty, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::RawBufferStore, dxil::OpParamType::VoidTy, dxil::OpParamType::HandleTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int8Ty, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::InstanceID, dxil::OpParamType::OverloadTy, )
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::InstanceIndex, dxil::OpParamType::OverloadTy, )
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::HitKind, dxil::OpParamType::OverloadTy, )
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::RayFlags, dxil::OpParamType::OverloadTy, )
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::DispatchRaysIndex, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int8Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::DispatchRaysDimensions, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int8Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::WorldRayOrigin, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int8Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::WorldRayDirection, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int8Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::ObjectRayOrigin, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int8Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::ObjectRayDirection, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int8Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::ObjectToWorld, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int8Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::WorldToObject, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int8Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::RayTMin, dxil::OpParamType::OverloadTy, )
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::RayTCurrent, dxil::OpParamType::OverloadTy, )
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::IgnoreHit, dxil::OpParamType::VoidTy, )
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::AcceptHitAndEndSearch, dxil::OpParamType::VoidTy, )
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::TraceRay, dxil::OpParamType::VoidTy, dxil::OpParamType::HandleTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::ReportHit, dxil::OpParamType::Int1Ty, dxil::OpParamType::FloatTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::CallShader, dxil::OpParamType::VoidTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::CreateHandleForLib, dxil::OpParamType::HandleTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::PrimitiveIndex, dxil::OpParamType::OverloadTy, )
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::Dot2AddHalf, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::HalfTy, dxil::OpParamType::HalfTy, dxil::OpParamType::HalfTy, dxil::OpParamType::HalfTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::Dot4AddI8Packed, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::Dot4AddU8Packed, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::WaveMatch, dxil::OpParamType::Fouri32s, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::WaveMultiPrefixOp, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int8Ty, dxil::OpParamType::Int8Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::WaveMultiPrefixBitCount, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int1Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::SetMeshOutputCounts, dxil::OpParamType::VoidTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::EmitIndices, dxil::OpParamType::VoidTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::GetMeshPayload, dxil::OpParamType::OverloadTy, )
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::StoreVertexOutput, dxil::OpParamType::VoidTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int8Ty, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::StorePrimitiveOutput, dxil::OpParamType::VoidTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int8Ty, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::DispatchMesh, dxil::OpParamType::VoidTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::WriteSamplerFeedback, dxil::OpParamType::VoidTy, dxil::OpParamType::HandleTy, dxil::OpParamType::HandleTy, dxil::OpParamType::HandleTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::WriteSamplerFeedbackBias, dxil::OpParamType::VoidTy, dxil::OpParamType::HandleTy, dxil::OpParamType::HandleTy, dxil::OpParamType::HandleTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::WriteSamplerFeedbackLevel, dxil::OpParamType::VoidTy, dxil::OpParamType::HandleTy, dxil::OpParamType::HandleTy, dxil::OpParamType::HandleTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::WriteSamplerFeedbackGrad, dxil::OpParamType::VoidTy, dxil::OpParamType::HandleTy, dxil::OpParamType::HandleTy, dxil::OpParamType::HandleTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::AllocateRayQuery, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::RayQuery_TraceRayInline, dxil::OpParamType::VoidTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::HandleTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::RayQuery_Proceed, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::RayQuery_Abort, dxil::OpParamType::VoidTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::RayQuery_CommitNonOpaqueTriangleHit, dxil::OpParamType::VoidTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::RayQuery_CommitProceduralPrimitiveHit, dxil::OpParamType::VoidTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::FloatTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::RayQuery_CommittedStatus, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::RayQuery_CandidateType, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::RayQuery_CandidateObjectToWorld3x4, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int8Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::RayQuery_CandidateWorldToObject3x4, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int8Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::RayQuery_CommittedObjectToWorld3x4, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int8Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::RayQuery_CommittedWorldToObject3x4, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int8Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::RayQuery_CandidateProceduralPrimitiveNonOpaque, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::RayQuery_CandidateTriangleFrontFace, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::RayQuery_CommittedTriangleFrontFace, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::RayQuery_CandidateTriangleBarycentrics, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int8Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::RayQuery_CommittedTriangleBarycentrics, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int8Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::RayQuery_RayFlags, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::RayQuery_WorldRayOrigin, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int8Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::RayQuery_WorldRayDirection, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int8Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::RayQuery_RayTMin, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::RayQuery_CandidateTriangleRayT, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::RayQuery_CommittedRayT, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::RayQuery_CandidateInstanceIndex, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::RayQuery_CandidateInstanceID, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::RayQuery_CandidateGeometryIndex, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::RayQuery_CandidatePrimitiveIndex, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::RayQuery_CandidateObjectRayOrigin, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int8Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::RayQuery_CandidateObjectRayDirection, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int8Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::RayQuery_CommittedInstanceIndex, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::RayQuery_CommittedInstanceID, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::RayQuery_CommittedGeometryIndex, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::RayQuery_CommittedPrimitiveIndex, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::RayQuery_CommittedObjectRayOrigin, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int8Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::RayQuery_CommittedObjectRayDirection, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int8Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::GeometryIndex, dxil::OpParamType::OverloadTy, )
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::RayQuery_CandidateInstanceContributionToHitGroupIndex, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::RayQuery_CommittedInstanceContributionToHitGroupIndex, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::AnnotateHandle, dxil::OpParamType::HandleTy, dxil::OpParamType::HandleTy, dxil::OpParamType::ResPropsTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::CreateHandleFromBinding, dxil::OpParamType::HandleTy, dxil::OpParamType::ResBindTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int1Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::CreateHandleFromHeap, dxil::OpParamType::HandleTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int1Ty, dxil::OpParamType::Int1Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::Unpack4x8, dxil::OpParamType::FourOfOverloadTy, dxil::OpParamType::Int8Ty, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::Pack4x8, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int8Ty, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::IsHelperLane, dxil::OpParamType::OverloadTy, )
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::QuadVote, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int1Ty, dxil::OpParamType::Int8Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::TextureGatherRaw, dxil::OpParamType::OverloadTy, dxil::OpParamType::HandleTy, dxil::OpParamType::HandleTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::SampleCmpLevel, dxil::OpParamType::OverloadTy, dxil::OpParamType::HandleTy, dxil::OpParamType::HandleTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::TextureStoreSample, dxil::OpParamType::VoidTy, dxil::OpParamType::HandleTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int8Ty, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::AllocateNodeOutputRecords, dxil::OpParamType::NodeRecordHandleTy, dxil::OpParamType::NodeHandleTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int1Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::GetNodeRecordPtr, dxil::OpParamType::OverloadTy, dxil::OpParamType::NodeRecordHandleTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::IncrementOutputCount, dxil::OpParamType::VoidTy, dxil::OpParamType::NodeHandleTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int1Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::OutputComplete, dxil::OpParamType::VoidTy, dxil::OpParamType::NodeRecordHandleTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::GetInputRecordCount, dxil::OpParamType::Int32Ty, dxil::OpParamType::NodeRecordHandleTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::FinishedCrossGroupSharing, dxil::OpParamType::Int1Ty, dxil::OpParamType::NodeRecordHandleTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::BarrierByMemoryType, dxil::OpParamType::VoidTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::BarrierByMemoryHandle, dxil::OpParamType::VoidTy, dxil::OpParamType::HandleTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::BarrierByNodeRecordHandle, dxil::OpParamType::VoidTy, dxil::OpParamType::NodeRecordHandleTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::CreateNodeOutputHandle, dxil::OpParamType::NodeHandleTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::IndexNodeHandle, dxil::OpParamType::NodeHandleTy, dxil::OpParamType::NodeHandleTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::AnnotateNodeHandle, dxil::OpParamType::NodeHandleTy, dxil::OpParamType::NodeHandleTy, dxil::OpParamType::NodeInfoTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::CreateNodeInputRecordHandle, dxil::OpParamType::NodeRecordHandleTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::AnnotateNodeRecordHandle, dxil::OpParamType::NodeRecordHandleTy, dxil::OpParamType::NodeRecordHandleTy, dxil::OpParamType::NodeRecordInfoTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::NodeOutputIsValid, dxil::OpParamType::Int1Ty, dxil::OpParamType::NodeHandleTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::GetRemainingRecursionLevels, dxil::OpParamType::Int32Ty, )
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::SampleCmpGrad, dxil::OpParamType::OverloadTy, dxil::OpParamType::HandleTy, dxil::OpParamType::HandleTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::SampleCmpBias, dxil::OpParamType::OverloadTy, dxil::OpParamType::HandleTy, dxil::OpParamType::HandleTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::StartVertexLocation, dxil::OpParamType::OverloadTy, )
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::StartInstanceLocation, dxil::OpParamType::OverloadTy, )
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::AllocateRayQuery2, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::HitObject_TraceRay, dxil::OpParamType::HitObjectTy, dxil::OpParamType::HandleTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::HitObject_FromRayQuery, dxil::OpParamType::HitObjectTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::HitObject_FromRayQueryWithAttrs, dxil::OpParamType::HitObjectTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::HitObject_MakeMiss, dxil::OpParamType::HitObjectTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy, dxil::OpParamType::FloatTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::HitObject_MakeNop, dxil::OpParamType::HitObjectTy, )
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::HitObject_Invoke, dxil::OpParamType::VoidTy, dxil::OpParamType::HitObjectTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::MaybeReorderThread, dxil::OpParamType::VoidTy, dxil::OpParamType::HitObjectTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::HitObject_IsMiss, dxil::OpParamType::OverloadTy, dxil::OpParamType::HitObjectTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::HitObject_IsHit, dxil::OpParamType::OverloadTy, dxil::OpParamType::HitObjectTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::HitObject_IsNop, dxil::OpParamType::OverloadTy, dxil::OpParamType::HitObjectTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::HitObject_RayFlags, dxil::OpParamType::OverloadTy, dxil::OpParamType::HitObjectTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::HitObject_RayTMin, dxil::OpParamType::OverloadTy, dxil::OpParamType::HitObjectTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::HitObject_RayTCurrent, dxil::OpParamType::OverloadTy, dxil::OpParamType::HitObjectTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::HitObject_WorldRayOrigin, dxil::OpParamType::OverloadTy, dxil::OpParamType::HitObjectTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::HitObject_WorldRayDirection, dxil::OpParamType::OverloadTy, dxil::OpParamType::HitObjectTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::HitObject_ObjectRayOrigin, dxil::OpParamType::OverloadTy, dxil::OpParamType::HitObjectTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::HitObject_ObjectRayDirection, dxil::OpParamType::OverloadTy, dxil::OpParamType::HitObjectTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::HitObject_ObjectToWorld3x4, dxil::OpParamType::OverloadTy, dxil::OpParamType::HitObjectTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::HitObject_WorldToObject3x4, dxil::OpParamType::OverloadTy, dxil::OpParamType::HitObjectTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::HitObject_GeometryIndex, dxil::OpParamType::OverloadTy, dxil::OpParamType::HitObjectTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::HitObject_InstanceIndex, dxil::OpParamType::OverloadTy, dxil::OpParamType::HitObjectTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::HitObject_InstanceID, dxil::OpParamType::OverloadTy, dxil::OpParamType::HitObjectTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::HitObject_PrimitiveIndex, dxil::OpParamType::OverloadTy, dxil::OpParamType::HitObjectTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::HitObject_HitKind, dxil::OpParamType::OverloadTy, dxil::OpParamType::HitObjectTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::HitObject_ShaderTableIndex, dxil::OpParamType::OverloadTy, dxil::OpParamType::HitObjectTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::HitObject_SetShaderTableIndex, dxil::OpParamType::HitObjectTy, dxil::OpParamType::HitObjectTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::HitObject_LoadLocalRootTableConstant, dxil::OpParamType::Int32Ty, dxil::OpParamType::HitObjectTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::HitObject_Attributes, dxil::OpParamType::VoidTy, dxil::OpParamType::HitObjectTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::RawBufferVectorLoad, dxil::OpParamType::OverloadTy, dxil::OpParamType::HandleTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::RawBufferVectorStore, dxil::OpParamType::VoidTy, dxil::OpParamType::HandleTy, dxil::OpParamType::Int32Ty, dxil::OpParamType::Int32Ty, dxil::OpParamType::OverloadTy, dxil::OpParamType::Int32Ty)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::VectorReduceAnd, dxil::OpParamType::ElementOfOverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::VectorReduceOr, dxil::OpParamType::ElementOfOverloadTy, dxil::OpParamType::OverloadTy)
DXIL_OP_FUNCTION_TYPE(dxil::OpCode::FDot, dxil::OpParamType::ElementOfOverloadTy, dxil::OpParamType::OverloadTy, dxil::OpParamType::OverloadTy)
#undef DXIL_OP_FUNCTION_TYPE
#ifdef DXIL_OP_INTRINSIC_ARG_SELECT_TYPE
DXIL_OP_INTRINSIC_ARG_SELECT_TYPE(I8)
DXIL_OP_INTRINSIC_ARG_SELECT_TYPE(I32)
DXIL_OP_INTRINSIC_ARG_SELECT_TYPE(Index)
#undef DXIL_OP_INTRINSIC_ARG_SELECT_TYPE
#endif

#ifdef DXIL_OP_INTRINSIC

DXIL_OP_INTRINSIC(dxil::OpCode::Abs, Intrinsic::fabs, )
DXIL_OP_INTRINSIC(dxil::OpCode::Saturate, Intrinsic::dx_saturate, )
DXIL_OP_INTRINSIC(dxil::OpCode::IsNaN, Intrinsic::dx_isnan, )
DXIL_OP_INTRINSIC(dxil::OpCode::IsInf, Intrinsic::dx_isinf, )
DXIL_OP_INTRINSIC(dxil::OpCode::Cos, Intrinsic::cos, )
DXIL_OP_INTRINSIC(dxil::OpCode::Sin, Intrinsic::sin, )
DXIL_OP_INTRINSIC(dxil::OpCode::Tan, Intrinsic::tan, )
DXIL_OP_INTRINSIC(dxil::OpCode::ACos, Intrinsic::acos, )
DXIL_OP_INTRINSIC(dxil::OpCode::ASin, Intrinsic::asin, )
DXIL_OP_INTRINSIC(dxil::OpCode::ATan, Intrinsic::atan, )
DXIL_OP_INTRINSIC(dxil::OpCode::HCos, Intrinsic::cosh, )
DXIL_OP_INTRINSIC(dxil::OpCode::HSin, Intrinsic::sinh, )
DXIL_OP_INTRINSIC(dxil::OpCode::HTan, Intrinsic::tanh, )
DXIL_OP_INTRINSIC(dxil::OpCode::Exp2, Intrinsic::exp2, )
DXIL_OP_INTRINSIC(dxil::OpCode::Frac, Intrinsic::dx_frac, )
DXIL_OP_INTRINSIC(dxil::OpCode::Log2, Intrinsic::log2, )
DXIL_OP_INTRINSIC(dxil::OpCode::Sqrt, Intrinsic::sqrt, )
DXIL_OP_INTRINSIC(dxil::OpCode::RSqrt, Intrinsic::dx_rsqrt, )
DXIL_OP_INTRINSIC(dxil::OpCode::Round, Intrinsic::roundeven, )
DXIL_OP_INTRINSIC(dxil::OpCode::Floor, Intrinsic::floor, )
DXIL_OP_INTRINSIC(dxil::OpCode::Ceil, Intrinsic::ceil, )
DXIL_OP_INTRINSIC(dxil::OpCode::Trunc, Intrinsic::trunc, )
DXIL_OP_INTRINSIC(dxil::OpCode::Rbits, Intrinsic::bitreverse, )
DXIL_OP_INTRINSIC(dxil::OpCode::FirstbitLo, Intrinsic::dx_firstbitlow, )
DXIL_OP_INTRINSIC(dxil::OpCode::FirstbitHi, Intrinsic::dx_firstbituhigh, )
DXIL_OP_INTRINSIC(dxil::OpCode::FirstbitSHi, Intrinsic::dx_firstbitshigh, )
DXIL_OP_INTRINSIC(dxil::OpCode::FMax, Intrinsic::maxnum, )
DXIL_OP_INTRINSIC(dxil::OpCode::FMin, Intrinsic::minnum, )
DXIL_OP_INTRINSIC(dxil::OpCode::SMax, Intrinsic::smax, )
DXIL_OP_INTRINSIC(dxil::OpCode::SMin, Intrinsic::smin, )
DXIL_OP_INTRINSIC(dxil::OpCode::UMax, Intrinsic::umax, )
DXIL_OP_INTRINSIC(dxil::OpCode::UMin, Intrinsic::umin, )
DXIL_OP_INTRINSIC(dxil::OpCode::IMul, Intrinsic::dx_imul, )
DXIL_OP_INTRINSIC(dxil::OpCode::UMul, Intrinsic::dx_umul, )
DXIL_OP_INTRINSIC(dxil::OpCode::UAddc, Intrinsic::uadd_with_overflow, )
DXIL_OP_INTRINSIC(dxil::OpCode::FMad, Intrinsic::fmuladd, )
DXIL_OP_INTRINSIC(dxil::OpCode::Fma, Intrinsic::fma, )
DXIL_OP_INTRINSIC(dxil::OpCode::IMad, Intrinsic::dx_imad, )
DXIL_OP_INTRINSIC(dxil::OpCode::UMad, Intrinsic::dx_umad, )
DXIL_OP_INTRINSIC(dxil::OpCode::Dot2, Intrinsic::dx_dot2, )
DXIL_OP_INTRINSIC(dxil::OpCode::Dot3, Intrinsic::dx_dot3, )
DXIL_OP_INTRINSIC(dxil::OpCode::Dot4, Intrinsic::dx_dot4, )
DXIL_OP_INTRINSIC(dxil::OpCode::Barrier, Intrinsic::dx_all_memory_barrier, (IntrinArgSelect{IntrinArgSelect::Type::I32,10}), )
DXIL_OP_INTRINSIC(dxil::OpCode::Barrier, Intrinsic::dx_all_memory_barrier_with_group_sync, (IntrinArgSelect{IntrinArgSelect::Type::I32,11}), )
DXIL_OP_INTRINSIC(dxil::OpCode::Barrier, Intrinsic::dx_device_memory_barrier, (IntrinArgSelect{IntrinArgSelect::Type::I32,2}), )
DXIL_OP_INTRINSIC(dxil::OpCode::Barrier, Intrinsic::dx_device_memory_barrier_with_group_sync, (IntrinArgSelect{IntrinArgSelect::Type::I32,3}), )
DXIL_OP_INTRINSIC(dxil::OpCode::Barrier, Intrinsic::dx_group_memory_barrier, (IntrinArgSelect{IntrinArgSelect::Type::I32,8}), )
DXIL_OP_INTRINSIC(dxil::OpCode::Barrier, Intrinsic::dx_group_memory_barrier_with_group_sync, (IntrinArgSelect{IntrinArgSelect::Type::I32,9}), )
DXIL_OP_INTRINSIC(dxil::OpCode::Discard, Intrinsic::dx_discard, )
DXIL_OP_INTRINSIC(dxil::OpCode::DerivCoarseX, Intrinsic::dx_ddx_coarse, )
DXIL_OP_INTRINSIC(dxil::OpCode::DerivCoarseY, Intrinsic::dx_ddy_coarse, )
DXIL_OP_INTRINSIC(dxil::OpCode::DerivFineX, Intrinsic::dx_ddx_fine, )
DXIL_OP_INTRINSIC(dxil::OpCode::DerivFineY, Intrinsic::dx_ddy_fine, )
DXIL_OP_INTRINSIC(dxil::OpCode::ThreadId, Intrinsic::dx_thread_id, )
DXIL_OP_INTRINSIC(dxil::OpCode::GroupId, Intrinsic::dx_group_id, )
DXIL_OP_INTRINSIC(dxil::OpCode::ThreadIdInGroup, Intrinsic::dx_thread_id_in_group, )
DXIL_OP_INTRINSIC(dxil::OpCode::FlattenedThreadIdInGroup, Intrinsic::dx_flattened_thread_id_in_group, )
DXIL_OP_INTRINSIC(dxil::OpCode::MakeDouble, Intrinsic::dx_asdouble, )
DXIL_OP_INTRINSIC(dxil::OpCode::SplitDouble, Intrinsic::dx_splitdouble, )
DXIL_OP_INTRINSIC(dxil::OpCode::WaveIsFirstLane, Intrinsic::dx_wave_is_first_lane, )
DXIL_OP_INTRINSIC(dxil::OpCode::WaveGetLaneIndex, Intrinsic::dx_wave_getlaneindex, )
DXIL_OP_INTRINSIC(dxil::OpCode::WaveGetLaneCount, Intrinsic::dx_wave_get_lane_count, )
DXIL_OP_INTRINSIC(dxil::OpCode::WaveActiveAnyTrue, Intrinsic::dx_wave_any, )
DXIL_OP_INTRINSIC(dxil::OpCode::WaveActiveAllTrue, Intrinsic::dx_wave_all, )
DXIL_OP_INTRINSIC(dxil::OpCode::WaveActiveAllEqual, Intrinsic::dx_wave_all_equal, )
DXIL_OP_INTRINSIC(dxil::OpCode::WaveActiveBallot, Intrinsic::dx_wave_ballot, )
DXIL_OP_INTRINSIC(dxil::OpCode::WaveReadLaneAt, Intrinsic::dx_wave_readlane, )
DXIL_OP_INTRINSIC(dxil::OpCode::WaveActiveOp, Intrinsic::dx_wave_reduce_sum, (IntrinArgSelect{IntrinArgSelect::Type::Index,0}), (IntrinArgSelect{IntrinArgSelect::Type::I8,0}), (IntrinArgSelect{IntrinArgSelect::Type::I8,0}), )
DXIL_OP_INTRINSIC(dxil::OpCode::WaveActiveOp, Intrinsic::dx_wave_reduce_usum, (IntrinArgSelect{IntrinArgSelect::Type::Index,0}), (IntrinArgSelect{IntrinArgSelect::Type::I8,0}), (IntrinArgSelect{IntrinArgSelect::Type::I8,1}), )
DXIL_OP_INTRINSIC(dxil::OpCode::WaveActiveOp, Intrinsic::dx_wave_product, (IntrinArgSelect{IntrinArgSelect::Type::Index,0}), (IntrinArgSelect{IntrinArgSelect::Type::I8,1}), (IntrinArgSelect{IntrinArgSelect::Type::I8,0}), )
DXIL_OP_INTRINSIC(dxil::OpCode::WaveActiveOp, Intrinsic::dx_wave_uproduct, (IntrinArgSelect{IntrinArgSelect::Type::Index,0}), (IntrinArgSelect{IntrinArgSelect::Type::I8,1}), (IntrinArgSelect{IntrinArgSelect::Type::I8,1}), )
DXIL_OP_INTRINSIC(dxil::OpCode::WaveActiveOp, Intrinsic::dx_wave_reduce_min, (IntrinArgSelect{IntrinArgSelect::Type::Index,0}), (IntrinArgSelect{IntrinArgSelect::Type::I8,2}), (IntrinArgSelect{IntrinArgSelect::Type::I8,0}), )
DXIL_OP_INTRINSIC(dxil::OpCode::WaveActiveOp, Intrinsic::dx_wave_reduce_umin, (IntrinArgSelect{IntrinArgSelect::Type::Index,0}), (IntrinArgSelect{IntrinArgSelect::Type::I8,2}), (IntrinArgSelect{IntrinArgSelect::Type::I8,1}), )
DXIL_OP_INTRINSIC(dxil::OpCode::WaveActiveOp, Intrinsic::dx_wave_reduce_max, (IntrinArgSelect{IntrinArgSelect::Type::Index,0}), (IntrinArgSelect{IntrinArgSelect::Type::I8,3}), (IntrinArgSelect{IntrinArgSelect::Type::I8,0}), )
DXIL_OP_INTRINSIC(dxil::OpCode::WaveActiveOp, Intrinsic::dx_wave_reduce_umax, (IntrinArgSelect{IntrinArgSelect::Type::Index,0}), (IntrinArgSelect{IntrinArgSelect::Type::I8,3}), (IntrinArgSelect{IntrinArgSelect::Type::I8,1}), )
DXIL_OP_INTRINSIC(dxil::OpCode::WaveActiveBit, Intrinsic::dx_wave_reduce_and, (IntrinArgSelect{IntrinArgSelect::Type::Index,0}), (IntrinArgSelect{IntrinArgSelect::Type::I8,0}), )
DXIL_OP_INTRINSIC(dxil::OpCode::WaveActiveBit, Intrinsic::dx_wave_reduce_or, (IntrinArgSelect{IntrinArgSelect::Type::Index,0}), (IntrinArgSelect{IntrinArgSelect::Type::I8,1}), )
DXIL_OP_INTRINSIC(dxil::OpCode::WaveActiveBit, Intrinsic::dx_wave_reduce_xor, (IntrinArgSelect{IntrinArgSelect::Type::Index,0}), (IntrinArgSelect{IntrinArgSelect::Type::I8,2}), )
DXIL_OP_INTRINSIC(dxil::OpCode::WavePrefixOp, Intrinsic::dx_wave_prefix_sum, (IntrinArgSelect{IntrinArgSelect::Type::Index,0}), (IntrinArgSelect{IntrinArgSelect::Type::I8,0}), (IntrinArgSelect{IntrinArgSelect::Type::I8,0}), )
DXIL_OP_INTRINSIC(dxil::OpCode::WavePrefixOp, Intrinsic::dx_wave_prefix_usum, (IntrinArgSelect{IntrinArgSelect::Type::Index,0}), (IntrinArgSelect{IntrinArgSelect::Type::I8,0}), (IntrinArgSelect{IntrinArgSelect::Type::I8,1}), )
DXIL_OP_INTRINSIC(dxil::OpCode::WavePrefixOp, Intrinsic::dx_wave_prefix_product, (IntrinArgSelect{IntrinArgSelect::Type::Index,0}), (IntrinArgSelect{IntrinArgSelect::Type::I8,1}), (IntrinArgSelect{IntrinArgSelect::Type::I8,0}), )
DXIL_OP_INTRINSIC(dxil::OpCode::WavePrefixOp, Intrinsic::dx_wave_prefix_uproduct, (IntrinArgSelect{IntrinArgSelect::Type::Index,0}), (IntrinArgSelect{IntrinArgSelect::Type::I8,1}), (IntrinArgSelect{IntrinArgSelect::Type::I8,1}), )
DXIL_OP_INTRINSIC(dxil::OpCode::QuadOp, Intrinsic::dx_quad_read_across_x, (IntrinArgSelect{IntrinArgSelect::Type::Index,0}), (IntrinArgSelect{IntrinArgSelect::Type::I8,0}), )
DXIL_OP_INTRINSIC(dxil::OpCode::QuadOp, Intrinsic::dx_quad_read_across_y, (IntrinArgSelect{IntrinArgSelect::Type::Index,0}), (IntrinArgSelect{IntrinArgSelect::Type::I8,1}), )
DXIL_OP_INTRINSIC(dxil::OpCode::QuadOp, Intrinsic::dx_quad_read_across_diagonal, (IntrinArgSelect{IntrinArgSelect::Type::Index,0}), (IntrinArgSelect{IntrinArgSelect::Type::I8,2}), )
DXIL_OP_INTRINSIC(dxil::OpCode::LegacyF32ToF16, Intrinsic::dx_legacyf32tof16, )
DXIL_OP_INTRINSIC(dxil::OpCode::LegacyF16ToF32, Intrinsic::dx_legacyf16tof32, )
DXIL_OP_INTRINSIC(dxil::OpCode::WaveAllBitCount, Intrinsic::dx_wave_active_countbits, )
DXIL_OP_INTRINSIC(dxil::OpCode::WavePrefixBitCount, Intrinsic::dx_wave_prefix_bit_count, )
DXIL_OP_INTRINSIC(dxil::OpCode::Dot2AddHalf, Intrinsic::dx_dot2add, )
DXIL_OP_INTRINSIC(dxil::OpCode::Dot4AddI8Packed, Intrinsic::dx_dot4add_i8packed, )
DXIL_OP_INTRINSIC(dxil::OpCode::Dot4AddU8Packed, Intrinsic::dx_dot4add_u8packed, )

#undef DXIL_OP_INTRINSIC
#endif

#ifdef DXIL_OP_OPERATION_TABLE

// Valid shader kinds

enum ShaderKind : uint32_t {
  all_stages =  0x3FFFF, // Pseudo-stage indicating op is supported in all stages
  amplification = 1 << 1,
  anyhit = 1 << 2,
  callable = 1 << 3,
  closesthit = 1 << 4,
  compute = 1 << 5,
  domain = 1 << 6,
  geometry = 1 << 7,
  hull = 1 << 8,
  intersection = 1 << 9,
  library = 1 << 10,
  mesh = 1 << 11,
  miss = 1 << 12,
  node = 1 << 13,
  pixel = 1 << 14,
  raygeneration = 1 << 15,
  removed =  0,  // Pseudo-stage indicating op not supported in any stage
  vertex = 1 << 16,
}; // enum ShaderKind

static const OpCodeProperty *getOpCodeProperty(dxil::OpCode Op) {
  static const OpCodeProperty OpCodeProps[] = {
  { dxil::OpCode::TempRegLoad, 801, OpCodeClass::tempRegLoad, 371, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT | OverloadKind::I16 | OverloadKind::I32}}, {{{1, 0}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::TempRegStore, 1596, OpCodeClass::tempRegStore, 1035, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT | OverloadKind::I16 | OverloadKind::I32}}, {{{1, 0}, ShaderKind::all_stages}}, 2 },
  { dxil::OpCode::MinPrecXRegLoad, 785, OpCodeClass::minPrecXRegLoad, 355, {{{1, 0}, OverloadKind::HALF | OverloadKind::I16}}, {{{1, 0}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::MinPrecXRegStore, 1579, OpCodeClass::minPrecXRegStore, 1018, {{{1, 0}, OverloadKind::HALF | OverloadKind::I16}}, {{{1, 0}, ShaderKind::all_stages}}, 4 },
  { dxil::OpCode::LoadInput, 3772, OpCodeClass::loadInput, 2671, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT | OverloadKind::I16 | OverloadKind::I32}}, {{{1, 0}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::StoreOutput, 3782, OpCodeClass::storeOutput, 2681, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT | OverloadKind::I16 | OverloadKind::I32}}, {{{1, 0}, ShaderKind::all_stages}}, 4 },
  { dxil::OpCode::Abs, 2878, OpCodeClass::unary, 3062, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT | OverloadKind::DOUBLE}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::Saturate, 1645, OpCodeClass::unary, 3062, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT | OverloadKind::DOUBLE}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::IsNaN, 568, OpCodeClass::isSpecialFloat, 2242, {{{1, 0}, OverloadKind::FLOAT}, {{1, 9}, OverloadKind::HALF | OverloadKind::FLOAT}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::IsInf, 1782, OpCodeClass::isSpecialFloat, 2242, {{{1, 0}, OverloadKind::FLOAT}, {{1, 9}, OverloadKind::HALF | OverloadKind::FLOAT}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::IsFinite, 1669, OpCodeClass::isSpecialFloat, 2242, {{{1, 0}, OverloadKind::FLOAT}, {{1, 9}, OverloadKind::HALF | OverloadKind::FLOAT}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::IsNormal, 1931, OpCodeClass::isSpecialFloat, 2242, {{{1, 0}, OverloadKind::FLOAT}, {{1, 9}, OverloadKind::HALF | OverloadKind::FLOAT}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::Cos, 3122, OpCodeClass::unary, 3062, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::Sin, 2117, OpCodeClass::unary, 3062, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::Tan, 2057, OpCodeClass::unary, 3062, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::ACos, 3121, OpCodeClass::unary, 3062, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::ASin, 2116, OpCodeClass::unary, 3062, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::ATan, 2056, OpCodeClass::unary, 3062, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::HCos, 3126, OpCodeClass::unary, 3062, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::HSin, 2121, OpCodeClass::unary, 3062, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::HTan, 2061, OpCodeClass::unary, 3062, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::Exp2, 94, OpCodeClass::unary, 3062, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::Frac, 705, OpCodeClass::unary, 3062, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::Log2, 89, OpCodeClass::unary, 3062, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::Sqrt, 3749, OpCodeClass::unary, 3062, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::RSqrt, 3748, OpCodeClass::unary, 3062, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::Round, 1092, OpCodeClass::unary, 3062, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::Floor, 2805, OpCodeClass::unary, 3062, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::Ceil, 2012, OpCodeClass::unary, 3062, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::Trunc, 716, OpCodeClass::unary, 3062, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::Rbits, 3209, OpCodeClass::unary, 3062, {{{1, 0}, OverloadKind::I16 | OverloadKind::I32 | OverloadKind::I64}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::CountBits, 3199, OpCodeClass::unaryBits, 2164, {{{1, 0}, OverloadKind::I16 | OverloadKind::I32 | OverloadKind::I64}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::FirstbitLo, 2543, OpCodeClass::unaryBits, 2164, {{{1, 0}, OverloadKind::I16 | OverloadKind::I32 | OverloadKind::I64}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::FirstbitHi, 1895, OpCodeClass::unaryBits, 2164, {{{1, 0}, OverloadKind::I16 | OverloadKind::I32 | OverloadKind::I64}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::FirstbitSHi, 1883, OpCodeClass::unaryBits, 2164, {{{1, 0}, OverloadKind::I16 | OverloadKind::I32 | OverloadKind::I64}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::FMax, 3855, OpCodeClass::binary, 3044, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT | OverloadKind::DOUBLE}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::FMin, 2066, OpCodeClass::binary, 3044, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT | OverloadKind::DOUBLE}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::SMax, 3860, OpCodeClass::binary, 3044, {{{1, 0}, OverloadKind::I16 | OverloadKind::I32 | OverloadKind::I64}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::SMin, 2071, OpCodeClass::binary, 3044, {{{1, 0}, OverloadKind::I16 | OverloadKind::I32 | OverloadKind::I64}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::UMax, 3865, OpCodeClass::binary, 3044, {{{1, 0}, OverloadKind::I16 | OverloadKind::I32 | OverloadKind::I64}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::UMin, 2111, OpCodeClass::binary, 3044, {{{1, 0}, OverloadKind::I16 | OverloadKind::I32 | OverloadKind::I64}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::IMul, 2017, OpCodeClass::binaryWithTwoOuts, 2194, {{{1, 0}, OverloadKind::I32}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::UMul, 2022, OpCodeClass::binaryWithTwoOuts, 2194, {{{1, 0}, OverloadKind::I32}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::UDiv, 3833, OpCodeClass::binaryWithTwoOuts, 2194, {{{1, 0}, OverloadKind::I32}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::UAddc, 710, OpCodeClass::binaryWithCarryOrBorrow, 2749, {{{1, 0}, OverloadKind::I32}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::USubb, 680, OpCodeClass::binaryWithCarryOrBorrow, 2749, {{{1, 0}, OverloadKind::I32}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::FMad, 739, OpCodeClass::tertiary, 3035, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT | OverloadKind::DOUBLE}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::Fma, 676, OpCodeClass::tertiary, 3035, {{{1, 0}, OverloadKind::DOUBLE}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::IMad, 744, OpCodeClass::tertiary, 3035, {{{1, 0}, OverloadKind::I16 | OverloadKind::I32 | OverloadKind::I64}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::UMad, 749, OpCodeClass::tertiary, 3035, {{{1, 0}, OverloadKind::I16 | OverloadKind::I32 | OverloadKind::I64}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::Msad, 924, OpCodeClass::tertiary, 3035, {{{1, 0}, OverloadKind::I32}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::Ibfe, 1178, OpCodeClass::tertiary, 3035, {{{1, 0}, OverloadKind::I32}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::Ubfe, 1183, OpCodeClass::tertiary, 3035, {{{1, 0}, OverloadKind::I32}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::Bfi, 1906, OpCodeClass::quaternary, 3051, {{{1, 0}, OverloadKind::I32}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::Dot2, 99, OpCodeClass::dot2, 89, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::Dot3, 122, OpCodeClass::dot3, 112, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::Dot4, 159, OpCodeClass::dot4, 149, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::CreateHandle, 1378, OpCodeClass::createHandle, 833, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 0}, ShaderKind::all_stages}, {{1, 6}, ShaderKind::removed}}, -1 },
  { dxil::OpCode::CBufferLoad, 813, OpCodeClass::cbufferLoad, 397, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT | OverloadKind::DOUBLE | OverloadKind::I8 | OverloadKind::I16 | OverloadKind::I32 | OverloadKind::I64}}, {{{1, 0}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::CBufferLoadLegacy, 4390, OpCodeClass::cbufferLoadLegacy, 2998, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT | OverloadKind::DOUBLE | OverloadKind::I16 | OverloadKind::I32 | OverloadKind::I64}}, {{{1, 0}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::Sample, 1463, OpCodeClass::sample, 925, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT | OverloadKind::I16 | OverloadKind::I32}}, {{{1, 0}, ShaderKind::pixel | ShaderKind::library | ShaderKind::node}, {{1, 6}, ShaderKind::pixel | ShaderKind::library | ShaderKind::compute | ShaderKind::amplification | ShaderKind::mesh | ShaderKind::node}}, 0 },
  { dxil::OpCode::SampleBias, 2828, OpCodeClass::sampleBias, 1930, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT | OverloadKind::I16 | OverloadKind::I32}}, {{{1, 0}, ShaderKind::pixel | ShaderKind::library | ShaderKind::node}, {{1, 6}, ShaderKind::pixel | ShaderKind::library | ShaderKind::compute | ShaderKind::amplification | ShaderKind::mesh | ShaderKind::node}}, 0 },
  { dxil::OpCode::SampleLevel, 1959, OpCodeClass::sampleLevel, 1291, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT | OverloadKind::I16 | OverloadKind::I32}}, {{{1, 0}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::SampleGrad, 874, OpCodeClass::sampleGrad, 444, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT | OverloadKind::I16 | OverloadKind::I32}}, {{{1, 0}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::SampleCmp, 2657, OpCodeClass::sampleCmp, 1688, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT}}, {{{1, 0}, ShaderKind::pixel | ShaderKind::library | ShaderKind::node}, {{1, 6}, ShaderKind::pixel | ShaderKind::library | ShaderKind::compute | ShaderKind::amplification | ShaderKind::mesh | ShaderKind::node}}, 0 },
  { dxil::OpCode::SampleCmpLevelZero, 2554, OpCodeClass::sampleCmpLevelZero, 1575, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT}}, {{{1, 0}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::TextureLoad, 773, OpCodeClass::textureLoad, 343, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT | OverloadKind::I16 | OverloadKind::I32}}, {{{1, 0}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::TextureStore, 1566, OpCodeClass::textureStore, 1005, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT | OverloadKind::I16 | OverloadKind::I32}}, {{{1, 0}, ShaderKind::all_stages}}, 5 },
  { dxil::OpCode::BufferLoad, 814, OpCodeClass::bufferLoad, 398, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT | OverloadKind::I16 | OverloadKind::I32}}, {{{1, 0}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::BufferStore, 1612, OpCodeClass::bufferStore, 1063, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT | OverloadKind::I16 | OverloadKind::I32}}, {{{1, 0}, ShaderKind::all_stages}}, 4 },
  { dxil::OpCode::UpdateCounter, 2791, OpCodeClass::bufferUpdateCounter, 1850, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 0}, ShaderKind::all_stages}}, -1 },
  { dxil::OpCode::CheckAccessFullyMapped, 978, OpCodeClass::checkAccessFullyMapped, 525, {{{1, 0}, OverloadKind::I32}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::GetDimensions, 3107, OpCodeClass::getDimensions, 2099, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 0}, ShaderKind::all_stages}}, -1 },
  { dxil::OpCode::TextureGather, 2769, OpCodeClass::textureGather, 1828, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT | OverloadKind::I16 | OverloadKind::I32}}, {{{1, 0}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::TextureGatherCmp, 2667, OpCodeClass::textureGatherCmp, 1698, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT | OverloadKind::I16 | OverloadKind::I32}}, {{{1, 0}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::Texture2DMSGetSamplePosition, 2484, OpCodeClass::texture2DMSGetSamplePosition, 1516, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 0}, ShaderKind::all_stages}}, -1 },
  { dxil::OpCode::RenderTargetGetSamplePosition, 2513, OpCodeClass::renderTargetGetSamplePosition, 1545, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 0}, ShaderKind::pixel}}, -1 },
  { dxil::OpCode::RenderTargetGetSampleCount, 3587, OpCodeClass::renderTargetGetSampleCount, 2528, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 0}, ShaderKind::pixel}}, -1 },
  { dxil::OpCode::AtomicBinOp, 2593, OpCodeClass::atomicBinOp, 1624, {{{1, 0}, OverloadKind::I32}, {{1, 6}, OverloadKind::I32 | OverloadKind::I64}}, {{{1, 0}, ShaderKind::all_stages}}, 6 },
  { dxil::OpCode::AtomicCompareExchange, 1202, OpCodeClass::atomicCompareExchange, 657, {{{1, 0}, OverloadKind::I32}, {{1, 6}, OverloadKind::I32 | OverloadKind::I64}}, {{{1, 0}, ShaderKind::all_stages}}, 5 },
  { dxil::OpCode::Barrier, 2783, OpCodeClass::barrier, 1842, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 0}, ShaderKind::all_stages}}, -1 },
  { dxil::OpCode::CalculateLOD, 555, OpCodeClass::calculateLOD, 275, {{{1, 0}, OverloadKind::FLOAT}}, {{{1, 0}, ShaderKind::pixel | ShaderKind::library | ShaderKind::node}, {{1, 6}, ShaderKind::pixel | ShaderKind::library | ShaderKind::compute | ShaderKind::amplification | ShaderKind::mesh | ShaderKind::node}}, 3 },
  { dxil::OpCode::Discard, 1098, OpCodeClass::discard, 613, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 0}, ShaderKind::pixel}}, -1 },
  { dxil::OpCode::DerivCoarseX, 639, OpCodeClass::unary, 3062, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT}}, {{{1, 0}, ShaderKind::pixel | ShaderKind::library | ShaderKind::node}, {{1, 6}, ShaderKind::pixel | ShaderKind::library | ShaderKind::compute | ShaderKind::amplification | ShaderKind::mesh | ShaderKind::node}}, 1 },
  { dxil::OpCode::DerivCoarseY, 663, OpCodeClass::unary, 3062, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT}}, {{{1, 0}, ShaderKind::pixel | ShaderKind::library | ShaderKind::node}, {{1, 6}, ShaderKind::pixel | ShaderKind::library | ShaderKind::compute | ShaderKind::amplification | ShaderKind::mesh | ShaderKind::node}}, 1 },
  { dxil::OpCode::DerivFineX, 628, OpCodeClass::unary, 3062, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT}}, {{{1, 0}, ShaderKind::pixel | ShaderKind::library | ShaderKind::node}, {{1, 6}, ShaderKind::pixel | ShaderKind::library | ShaderKind::compute | ShaderKind::amplification | ShaderKind::mesh | ShaderKind::node}}, 1 },
  { dxil::OpCode::DerivFineY, 652, OpCodeClass::unary, 3062, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT}}, {{{1, 0}, ShaderKind::pixel | ShaderKind::library | ShaderKind::node}, {{1, 6}, ShaderKind::pixel | ShaderKind::library | ShaderKind::compute | ShaderKind::amplification | ShaderKind::mesh | ShaderKind::node}}, 1 },
  { dxil::OpCode::EvalSnapped, 1001, OpCodeClass::evalSnapped, 548, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT}}, {{{1, 0}, ShaderKind::pixel}}, 0 },
  { dxil::OpCode::EvalSampleIndex, 4015, OpCodeClass::evalSampleIndex, 2817, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT}}, {{{1, 0}, ShaderKind::pixel}}, 0 },
  { dxil::OpCode::EvalCentroid, 1031, OpCodeClass::evalCentroid, 578, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT}}, {{{1, 0}, ShaderKind::pixel}}, 0 },
  { dxil::OpCode::SampleIndex, 4019, OpCodeClass::sampleIndex, 2833, {{{1, 0}, OverloadKind::I32}}, {{{1, 0}, ShaderKind::pixel}}, 0 },
  { dxil::OpCode::Coverage, 1193, OpCodeClass::coverage, 648, {{{1, 0}, OverloadKind::I32}}, {{{1, 0}, ShaderKind::pixel}}, 0 },
  { dxil::OpCode::InnerCoverage, 1188, OpCodeClass::innerCoverage, 634, {{{1, 0}, OverloadKind::I32}}, {{{1, 0}, ShaderKind::pixel}}, 0 },
  { dxil::OpCode::ThreadId, 722, OpCodeClass::threadId, 307, {{{1, 0}, OverloadKind::I32}}, {{{1, 0}, ShaderKind::compute | ShaderKind::amplification | ShaderKind::mesh | ShaderKind::node}}, 0 },
  { dxil::OpCode::GroupId, 731, OpCodeClass::groupId, 316, {{{1, 0}, OverloadKind::I32}}, {{{1, 0}, ShaderKind::compute | ShaderKind::amplification | ShaderKind::mesh | ShaderKind::node}}, 0 },
  { dxil::OpCode::ThreadIdInGroup, 2727, OpCodeClass::threadIdInGroup, 1758, {{{1, 0}, OverloadKind::I32}}, {{{1, 0}, ShaderKind::compute | ShaderKind::amplification | ShaderKind::mesh | ShaderKind::node}}, 0 },
  { dxil::OpCode::FlattenedThreadIdInGroup, 2718, OpCodeClass::flattenedThreadIdInGroup, 1733, {{{1, 0}, OverloadKind::I32}}, {{{1, 0}, ShaderKind::compute | ShaderKind::amplification | ShaderKind::mesh | ShaderKind::node}}, 0 },
  { dxil::OpCode::EmitStream, 2027, OpCodeClass::emitStream, 1344, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 0}, ShaderKind::geometry}}, -1 },
  { dxil::OpCode::CutStream, 2046, OpCodeClass::cutStream, 1373, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 0}, ShaderKind::geometry}}, -1 },
  { dxil::OpCode::EmitThenCutStream, 2038, OpCodeClass::emitThenCutStream, 1355, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 0}, ShaderKind::geometry}}, -1 },
  { dxil::OpCode::GSInstanceID, 423, OpCodeClass::gsInstanceID, 211, {{{1, 0}, OverloadKind::I32}}, {{{1, 0}, ShaderKind::geometry}}, 0 },
  { dxil::OpCode::MakeDouble, 1241, OpCodeClass::makeDouble, 696, {{{1, 0}, OverloadKind::DOUBLE}}, {{{1, 0}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::SplitDouble, 1252, OpCodeClass::splitDouble, 707, {{{1, 0}, OverloadKind::DOUBLE}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::LoadOutputControlPoint, 3544, OpCodeClass::loadOutputControlPoint, 2485, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT | OverloadKind::I16 | OverloadKind::I32}}, {{{1, 0}, ShaderKind::hull | ShaderKind::domain}}, 0 },
  { dxil::OpCode::LoadPatchConstant, 3485, OpCodeClass::loadPatchConstant, 2436, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT | OverloadKind::I16 | OverloadKind::I32}}, {{{1, 0}, ShaderKind::hull | ShaderKind::domain}}, 0 },
  { dxil::OpCode::DomainLocation, 2291, OpCodeClass::domainLocation, 1444, {{{1, 0}, OverloadKind::FLOAT}}, {{{1, 0}, ShaderKind::domain}}, 0 },
  { dxil::OpCode::StorePatchConstant, 3503, OpCodeClass::storePatchConstant, 2454, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT | OverloadKind::I16 | OverloadKind::I32}}, {{{1, 0}, ShaderKind::hull}}, 4 },
  { dxil::OpCode::OutputControlPointID, 527, OpCodeClass::outputControlPointID, 247, {{{1, 0}, OverloadKind::I32}}, {{{1, 0}, ShaderKind::hull}}, 0 },
  { dxil::OpCode::PrimitiveID, 515, OpCodeClass::primitiveID, 235, {{{1, 0}, OverloadKind::I32}}, {{{1, 0}, ShaderKind::hull | ShaderKind::domain | ShaderKind::geometry}}, 0 },
  { dxil::OpCode::CycleCounterLegacy, 4408, OpCodeClass::cycleCounterLegacy, 3016, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 0}, ShaderKind::all_stages}}, -1 },
  { dxil::OpCode::WaveIsFirstLane, 1483, OpCodeClass::waveIsFirstLane, 945, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 0}, ShaderKind::all_stages}}, -1 },
  { dxil::OpCode::WaveGetLaneIndex, 4031, OpCodeClass::waveGetLaneIndex, 2845, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 0}, ShaderKind::all_stages}}, -1 },
  { dxil::OpCode::WaveGetLaneCount, 3614, OpCodeClass::waveGetLaneCount, 2555, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 0}, ShaderKind::all_stages}}, -1 },
  { dxil::OpCode::WaveActiveAnyTrue, 1752, OpCodeClass::waveAnyTrue, 1132, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 0}, ShaderKind::all_stages}}, -1 },
  { dxil::OpCode::WaveActiveAllTrue, 1734, OpCodeClass::waveAllTrue, 1120, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 0}, ShaderKind::all_stages}}, -1 },
  { dxil::OpCode::WaveActiveAllEqual, 1940, OpCodeClass::waveActiveAllEqual, 1272, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT | OverloadKind::DOUBLE | OverloadKind::I1 | OverloadKind::I8 | OverloadKind::I16 | OverloadKind::I32 | OverloadKind::I64}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::WaveActiveBallot, 3716, OpCodeClass::waveActiveBallot, 2621, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 0}, ShaderKind::all_stages}}, -1 },
  { dxil::OpCode::WaveReadLaneAt, 3275, OpCodeClass::waveReadLaneAt, 2227, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT | OverloadKind::DOUBLE | OverloadKind::I1 | OverloadKind::I8 | OverloadKind::I16 | OverloadKind::I32 | OverloadKind::I64}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::WaveReadLaneFirst, 3754, OpCodeClass::waveReadLaneFirst, 2653, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT | OverloadKind::DOUBLE | OverloadKind::I1 | OverloadKind::I8 | OverloadKind::I16 | OverloadKind::I32 | OverloadKind::I64}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::WaveActiveOp, 2580, OpCodeClass::waveActiveOp, 1601, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT | OverloadKind::DOUBLE | OverloadKind::I1 | OverloadKind::I8 | OverloadKind::I16 | OverloadKind::I32 | OverloadKind::I64}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::WaveActiveBit, 3324, OpCodeClass::waveActiveBit, 2291, {{{1, 0}, OverloadKind::I8 | OverloadKind::I16 | OverloadKind::I32 | OverloadKind::I64}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::WavePrefixOp, 2605, OpCodeClass::wavePrefixOp, 1636, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT | OverloadKind::DOUBLE | OverloadKind::I8 | OverloadKind::I16 | OverloadKind::I32 | OverloadKind::I64}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::QuadReadLaneAt, 3260, OpCodeClass::quadReadLaneAt, 2212, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT | OverloadKind::DOUBLE | OverloadKind::I1 | OverloadKind::I8 | OverloadKind::I16 | OverloadKind::I32 | OverloadKind::I64}}, {{{1, 0}, ShaderKind::pixel | ShaderKind::library | ShaderKind::compute | ShaderKind::amplification | ShaderKind::mesh | ShaderKind::node}}, 1 },
  { dxil::OpCode::QuadOp, 2573, OpCodeClass::quadOp, 1594, {{{1, 0}, OverloadKind::HALF | OverloadKind::FLOAT | OverloadKind::DOUBLE | OverloadKind::I8 | OverloadKind::I16 | OverloadKind::I32 | OverloadKind::I64}}, {{{1, 0}, ShaderKind::pixel | ShaderKind::library | ShaderKind::compute | ShaderKind::amplification | ShaderKind::mesh | ShaderKind::node}}, 1 },
  { dxil::OpCode::BitcastI16toF16, 373, OpCodeClass::bitcastI16toF16, 169, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 0}, ShaderKind::all_stages}}, -1 },
  { dxil::OpCode::BitcastF16toI16, 389, OpCodeClass::bitcastF16toI16, 185, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 0}, ShaderKind::all_stages}}, -1 },
  { dxil::OpCode::BitcastI32toF32, 15, OpCodeClass::bitcastI32toF32, 15, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 0}, ShaderKind::all_stages}}, -1 },
  { dxil::OpCode::BitcastF32toI32, 31, OpCodeClass::bitcastF32toI32, 31, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 0}, ShaderKind::all_stages}}, -1 },
  { dxil::OpCode::BitcastI64toF64, 127, OpCodeClass::bitcastI64toF64, 117, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 0}, ShaderKind::all_stages}}, -1 },
  { dxil::OpCode::BitcastF64toI64, 143, OpCodeClass::bitcastF64toI64, 133, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 0}, ShaderKind::all_stages}}, -1 },
  { dxil::OpCode::LegacyF32ToF16, 358, OpCodeClass::legacyF32ToF16, 154, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 0}, ShaderKind::all_stages}}, -1 },
  { dxil::OpCode::LegacyF16ToF32, 0, OpCodeClass::legacyF16ToF32, 0, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 0}, ShaderKind::all_stages}}, -1 },
  { dxil::OpCode::LegacyDoubleToFloat, 3290, OpCodeClass::legacyDoubleToFloat, 2257, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 0}, ShaderKind::all_stages}}, -1 },
  { dxil::OpCode::LegacyDoubleToSInt32, 47, OpCodeClass::legacyDoubleToSInt32, 47, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 0}, ShaderKind::all_stages}}, -1 },
  { dxil::OpCode::LegacyDoubleToUInt32, 68, OpCodeClass::legacyDoubleToUInt32, 68, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 0}, ShaderKind::all_stages}}, -1 },
  { dxil::OpCode::WaveAllBitCount, 3631, OpCodeClass::waveAllOp, 1614, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 0}, ShaderKind::all_stages}}, -1 },
  { dxil::OpCode::WavePrefixBitCount, 3647, OpCodeClass::wavePrefixOp, 1636, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 0}, ShaderKind::all_stages}}, -1 },
  { dxil::OpCode::AttributeAtVertex, 4353, OpCodeClass::attributeAtVertex, 2909, {{{1, 1}, OverloadKind::HALF | OverloadKind::FLOAT | OverloadKind::I16 | OverloadKind::I32}}, {{{1, 1}, ShaderKind::pixel}}, 0 },
  { dxil::OpCode::ViewID, 548, OpCodeClass::viewID, 268, {{{1, 1}, OverloadKind::I32}}, {{{1, 1}, ShaderKind::vertex | ShaderKind::hull | ShaderKind::domain | ShaderKind::geometry | ShaderKind::mesh | ShaderKind::pixel}}, 0 },
  { dxil::OpCode::RawBufferLoad, 825, OpCodeClass::rawBufferLoad, 383, {{{1, 2}, OverloadKind::HALF | OverloadKind::FLOAT | OverloadKind::I16 | OverloadKind::I32}, {{1, 3}, OverloadKind::HALF | OverloadKind::FLOAT | OverloadKind::DOUBLE | OverloadKind::I16 | OverloadKind::I32 | OverloadKind::I64}}, {{{1, 2}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::RawBufferStore, 1609, OpCodeClass::rawBufferStore, 1048, {{{1, 2}, OverloadKind::HALF | OverloadKind::FLOAT | OverloadKind::I16 | OverloadKind::I32}, {{1, 3}, OverloadKind::HALF | OverloadKind::FLOAT | OverloadKind::DOUBLE | OverloadKind::I16 | OverloadKind::I32 | OverloadKind::I64}}, {{{1, 2}, ShaderKind::all_stages}}, 4 },
  { dxil::OpCode::InstanceID, 425, OpCodeClass::instanceID, 224, {{{1, 3}, OverloadKind::I32}}, {{{1, 3}, ShaderKind::library | ShaderKind::intersection | ShaderKind::anyhit | ShaderKind::closesthit}}, 0 },
  { dxil::OpCode::InstanceIndex, 3880, OpCodeClass::instanceIndex, 2773, {{{1, 3}, OverloadKind::I32}}, {{{1, 3}, ShaderKind::library | ShaderKind::intersection | ShaderKind::anyhit | ShaderKind::closesthit}}, 0 },
  { dxil::OpCode::HitKind, 1084, OpCodeClass::hitKind, 605, {{{1, 3}, OverloadKind::I32}}, {{{1, 3}, ShaderKind::library | ShaderKind::intersection | ShaderKind::anyhit | ShaderKind::closesthit}}, 0 },
  { dxil::OpCode::RayFlags, 3029, OpCodeClass::rayFlags, 2039, {{{1, 3}, OverloadKind::I32}}, {{{1, 3}, ShaderKind::library | ShaderKind::intersection | ShaderKind::anyhit | ShaderKind::closesthit | ShaderKind::miss}}, 0 },
  { dxil::OpCode::DispatchRaysIndex, 4247, OpCodeClass::dispatchRaysIndex, 2877, {{{1, 3}, OverloadKind::I32}}, {{{1, 3}, ShaderKind::library | ShaderKind::intersection | ShaderKind::anyhit | ShaderKind::closesthit | ShaderKind::miss | ShaderKind::raygeneration | ShaderKind::callable}}, 0 },
  { dxil::OpCode::DispatchRaysDimensions, 3084, OpCodeClass::dispatchRaysDimensions, 2076, {{{1, 3}, OverloadKind::I32}}, {{{1, 3}, ShaderKind::library | ShaderKind::intersection | ShaderKind::anyhit | ShaderKind::closesthit | ShaderKind::miss | ShaderKind::raygeneration | ShaderKind::callable}}, 0 },
  { dxil::OpCode::WorldRayOrigin, 2136, OpCodeClass::worldRayOrigin, 1391, {{{1, 3}, OverloadKind::FLOAT}}, {{{1, 3}, ShaderKind::library | ShaderKind::intersection | ShaderKind::anyhit | ShaderKind::closesthit | ShaderKind::miss}}, 0 },
  { dxil::OpCode::WorldRayDirection, 2336, OpCodeClass::worldRayDirection, 1479, {{{1, 3}, OverloadKind::FLOAT}}, {{{1, 3}, ShaderKind::library | ShaderKind::intersection | ShaderKind::anyhit | ShaderKind::closesthit | ShaderKind::miss}}, 0 },
  { dxil::OpCode::ObjectRayOrigin, 2185, OpCodeClass::objectRayOrigin, 1406, {{{1, 3}, OverloadKind::FLOAT}}, {{{1, 3}, ShaderKind::library | ShaderKind::intersection | ShaderKind::anyhit | ShaderKind::closesthit}}, 0 },
  { dxil::OpCode::ObjectRayDirection, 2391, OpCodeClass::objectRayDirection, 1497, {{{1, 3}, OverloadKind::FLOAT}}, {{{1, 3}, ShaderKind::library | ShaderKind::intersection | ShaderKind::anyhit | ShaderKind::closesthit}}, 0 },
  { dxil::OpCode::ObjectToWorld, 1044, OpCodeClass::objectToWorld, 591, {{{1, 3}, OverloadKind::FLOAT}}, {{{1, 3}, ShaderKind::library | ShaderKind::intersection | ShaderKind::anyhit | ShaderKind::closesthit}}, 0 },
  { dxil::OpCode::WorldToObject, 3310, OpCodeClass::worldToObject, 2277, {{{1, 3}, OverloadKind::FLOAT}}, {{{1, 3}, ShaderKind::library | ShaderKind::intersection | ShaderKind::anyhit | ShaderKind::closesthit}}, 0 },
  { dxil::OpCode::RayTMin, 2086, OpCodeClass::rayTMin, 1383, {{{1, 3}, OverloadKind::FLOAT}}, {{{1, 3}, ShaderKind::library | ShaderKind::intersection | ShaderKind::anyhit | ShaderKind::closesthit | ShaderKind::miss}}, 0 },
  { dxil::OpCode::RayTCurrent, 3532, OpCodeClass::rayTCurrent, 2473, {{{1, 3}, OverloadKind::FLOAT}}, {{{1, 3}, ShaderKind::library | ShaderKind::intersection | ShaderKind::anyhit | ShaderKind::closesthit | ShaderKind::miss}}, 0 },
  { dxil::OpCode::IgnoreHit, 3374, OpCodeClass::ignoreHit, 2341, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 3}, ShaderKind::anyhit}}, -1 },
  { dxil::OpCode::AcceptHitAndEndSearch, 1838, OpCodeClass::acceptHitAndEndSearch, 1206, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 3}, ShaderKind::anyhit}}, -1 },
  { dxil::OpCode::TraceRay, 4381, OpCodeClass::traceRay, 2989, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 3}, ShaderKind::library | ShaderKind::raygeneration | ShaderKind::closesthit | ShaderKind::miss}}, 15 },
  { dxil::OpCode::ReportHit, 3438, OpCodeClass::reportHit, 2389, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 3}, ShaderKind::library | ShaderKind::intersection}}, 3 },
  { dxil::OpCode::CallShader, 2758, OpCodeClass::callShader, 1817, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 3}, ShaderKind::library | ShaderKind::raygeneration | ShaderKind::closesthit | ShaderKind::miss | ShaderKind::callable}}, 2 },
  { dxil::OpCode::CreateHandleForLib, 686, OpCodeClass::createHandleForLib, 288, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 3}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::PrimitiveIndex, 4058, OpCodeClass::primitiveIndex, 2862, {{{1, 3}, OverloadKind::I32}}, {{{1, 3}, ShaderKind::library | ShaderKind::intersection | ShaderKind::anyhit | ShaderKind::closesthit}}, 0 },
  { dxil::OpCode::Dot2AddHalf, 1770, OpCodeClass::dot2AddHalf, 1144, {{{1, 4}, OverloadKind::FLOAT}}, {{{1, 4}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::Dot4AddI8Packed, 946, OpCodeClass::dot4AddPacked, 511, {{{1, 4}, OverloadKind::I32}}, {{{1, 4}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::Dot4AddU8Packed, 962, OpCodeClass::dot4AddPacked, 511, {{{1, 4}, OverloadKind::I32}}, {{{1, 4}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::WaveMatch, 1860, OpCodeClass::waveMatch, 1228, {{{1, 5}, OverloadKind::HALF | OverloadKind::FLOAT | OverloadKind::DOUBLE | OverloadKind::I8 | OverloadKind::I16 | OverloadKind::I32 | OverloadKind::I64}}, {{{1, 5}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::WaveMultiPrefixOp, 2618, OpCodeClass::waveMultiPrefixOp, 1649, {{{1, 5}, OverloadKind::HALF | OverloadKind::FLOAT | OverloadKind::DOUBLE | OverloadKind::I8 | OverloadKind::I16 | OverloadKind::I32 | OverloadKind::I64}}, {{{1, 5}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::WaveMultiPrefixBitCount, 3666, OpCodeClass::waveMultiPrefixBitCount, 2572, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 5}, ShaderKind::all_stages}}, -1 },
  { dxil::OpCode::SetMeshOutputCounts, 3215, OpCodeClass::setMeshOutputCounts, 2174, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 5}, ShaderKind::mesh}}, -1 },
  { dxil::OpCode::EmitIndices, 2986, OpCodeClass::emitIndices, 2006, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 5}, ShaderKind::mesh}}, -1 },
  { dxil::OpCode::GetMeshPayload, 859, OpCodeClass::getMeshPayload, 429, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 5}, ShaderKind::mesh}}, 0 },
  { dxil::OpCode::StoreVertexOutput, 3815, OpCodeClass::storeVertexOutput, 2714, {{{1, 5}, OverloadKind::HALF | OverloadKind::FLOAT | OverloadKind::I16 | OverloadKind::I32}}, {{{1, 5}, ShaderKind::mesh}}, 4 },
  { dxil::OpCode::StorePrimitiveOutput, 3794, OpCodeClass::storePrimitiveOutput, 2693, {{{1, 5}, OverloadKind::HALF | OverloadKind::FLOAT | OverloadKind::I16 | OverloadKind::I32}}, {{{1, 5}, ShaderKind::mesh}}, 4 },
  { dxil::OpCode::DispatchMesh, 1870, OpCodeClass::dispatchMesh, 1238, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 5}, ShaderKind::amplification}}, 4 },
  { dxil::OpCode::WriteSamplerFeedback, 1910, OpCodeClass::writeSamplerFeedback, 1251, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 5}, ShaderKind::pixel | ShaderKind::library}}, -1 },
  { dxil::OpCode::WriteSamplerFeedbackBias, 2839, OpCodeClass::writeSamplerFeedbackBias, 1941, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 5}, ShaderKind::pixel | ShaderKind::library}}, -1 },
  { dxil::OpCode::WriteSamplerFeedbackLevel, 1971, OpCodeClass::writeSamplerFeedbackLevel, 1303, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 5}, ShaderKind::all_stages}}, -1 },
  { dxil::OpCode::WriteSamplerFeedbackGrad, 885, OpCodeClass::writeSamplerFeedbackGrad, 455, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 5}, ShaderKind::all_stages}}, -1 },
  { dxil::OpCode::AllocateRayQuery, 4427, OpCodeClass::allocateRayQuery, 3068, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 5}, ShaderKind::all_stages}}, -1 },
  { dxil::OpCode::RayQuery_TraceRayInline, 1499, OpCodeClass::rayQuery_TraceRayInline, 961, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 5}, ShaderKind::all_stages}}, -1 },
  { dxil::OpCode::RayQuery_Proceed, 929, OpCodeClass::rayQuery_Proceed, 494, {{{1, 5}, OverloadKind::I1}}, {{{1, 5}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::RayQuery_Abort, 3733, OpCodeClass::rayQuery_Abort, 2638, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 5}, ShaderKind::all_stages}}, -1 },
  { dxil::OpCode::RayQuery_CommitNonOpaqueTriangleHit, 3338, OpCodeClass::rayQuery_CommitNonOpaqueTriangleHit, 2305, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 5}, ShaderKind::all_stages}}, -1 },
  { dxil::OpCode::RayQuery_CommitProceduralPrimitiveHit, 3384, OpCodeClass::rayQuery_CommitProceduralPrimitiveHit, 2351, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 5}, ShaderKind::all_stages}}, -1 },
  { dxil::OpCode::RayQuery_CommittedStatus, 3235, OpCodeClass::rayQuery_StateScalar, 1796, {{{1, 5}, OverloadKind::I32}}, {{{1, 5}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::RayQuery_CandidateType, 1523, OpCodeClass::rayQuery_StateScalar, 1796, {{{1, 5}, OverloadKind::I32}}, {{{1, 5}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::RayQuery_CandidateObjectToWorld3x4, 226, OpCodeClass::rayQuery_StateMatrix, 2949, {{{1, 5}, OverloadKind::FLOAT}}, {{{1, 5}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::RayQuery_CandidateWorldToObject3x4, 323, OpCodeClass::rayQuery_StateMatrix, 2949, {{{1, 5}, OverloadKind::FLOAT}}, {{{1, 5}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::RayQuery_CommittedObjectToWorld3x4, 191, OpCodeClass::rayQuery_StateMatrix, 2949, {{{1, 5}, OverloadKind::FLOAT}}, {{{1, 5}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::RayQuery_CommittedWorldToObject3x4, 288, OpCodeClass::rayQuery_StateMatrix, 2949, {{{1, 5}, OverloadKind::FLOAT}}, {{{1, 5}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::RayQuery_CandidateProceduralPrimitiveNonOpaque, 1687, OpCodeClass::rayQuery_StateScalar, 1796, {{{1, 5}, OverloadKind::I1}}, {{{1, 5}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::RayQuery_CandidateTriangleFrontFace, 1142, OpCodeClass::rayQuery_StateScalar, 1796, {{{1, 5}, OverloadKind::I1}}, {{{1, 5}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::RayQuery_CommittedTriangleFrontFace, 1106, OpCodeClass::rayQuery_StateScalar, 1796, {{{1, 5}, OverloadKind::I1}}, {{{1, 5}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::RayQuery_CandidateTriangleBarycentrics, 2921, OpCodeClass::rayQuery_StateVector, 1892, {{{1, 5}, OverloadKind::FLOAT}}, {{{1, 5}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::RayQuery_CommittedTriangleBarycentrics, 2882, OpCodeClass::rayQuery_StateVector, 1892, {{{1, 5}, OverloadKind::FLOAT}}, {{{1, 5}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::RayQuery_RayFlags, 3038, OpCodeClass::rayQuery_StateScalar, 1796, {{{1, 5}, OverloadKind::I32}}, {{{1, 5}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::RayQuery_WorldRayOrigin, 2151, OpCodeClass::rayQuery_StateVector, 1892, {{{1, 5}, OverloadKind::FLOAT}}, {{{1, 5}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::RayQuery_WorldRayDirection, 2354, OpCodeClass::rayQuery_StateVector, 1892, {{{1, 5}, OverloadKind::FLOAT}}, {{{1, 5}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::RayQuery_RayTMin, 2094, OpCodeClass::rayQuery_StateScalar, 1796, {{{1, 5}, OverloadKind::FLOAT}}, {{{1, 5}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::RayQuery_CandidateTriangleRayT, 597, OpCodeClass::rayQuery_StateScalar, 1796, {{{1, 5}, OverloadKind::FLOAT}}, {{{1, 5}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::RayQuery_CommittedRayT, 574, OpCodeClass::rayQuery_StateScalar, 1796, {{{1, 5}, OverloadKind::FLOAT}}, {{{1, 5}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::RayQuery_CandidateInstanceIndex, 3926, OpCodeClass::rayQuery_StateScalar, 1796, {{{1, 5}, OverloadKind::I32}}, {{{1, 5}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::RayQuery_CandidateInstanceID, 486, OpCodeClass::rayQuery_StateScalar, 1796, {{{1, 5}, OverloadKind::I32}}, {{{1, 5}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::RayQuery_CandidateGeometryIndex, 4321, OpCodeClass::rayQuery_StateScalar, 1796, {{{1, 5}, OverloadKind::I32}}, {{{1, 5}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::RayQuery_CandidatePrimitiveIndex, 4106, OpCodeClass::rayQuery_StateScalar, 1796, {{{1, 5}, OverloadKind::I32}}, {{{1, 5}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::RayQuery_CandidateObjectRayOrigin, 2235, OpCodeClass::rayQuery_StateVector, 1892, {{{1, 5}, OverloadKind::FLOAT}}, {{{1, 5}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::RayQuery_CandidateObjectRayDirection, 2447, OpCodeClass::rayQuery_StateVector, 1892, {{{1, 5}, OverloadKind::FLOAT}}, {{{1, 5}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::RayQuery_CommittedInstanceIndex, 3894, OpCodeClass::rayQuery_StateScalar, 1796, {{{1, 5}, OverloadKind::I32}}, {{{1, 5}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::RayQuery_CommittedInstanceID, 457, OpCodeClass::rayQuery_StateScalar, 1796, {{{1, 5}, OverloadKind::I32}}, {{{1, 5}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::RayQuery_CommittedGeometryIndex, 4289, OpCodeClass::rayQuery_StateScalar, 1796, {{{1, 5}, OverloadKind::I32}}, {{{1, 5}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::RayQuery_CommittedPrimitiveIndex, 4073, OpCodeClass::rayQuery_StateScalar, 1796, {{{1, 5}, OverloadKind::I32}}, {{{1, 5}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::RayQuery_CommittedObjectRayOrigin, 2201, OpCodeClass::rayQuery_StateVector, 1892, {{{1, 5}, OverloadKind::FLOAT}}, {{{1, 5}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::RayQuery_CommittedObjectRayDirection, 2410, OpCodeClass::rayQuery_StateVector, 1892, {{{1, 5}, OverloadKind::FLOAT}}, {{{1, 5}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::GeometryIndex, 4275, OpCodeClass::geometryIndex, 2895, {{{1, 5}, OverloadKind::I32}}, {{{1, 5}, ShaderKind::library | ShaderKind::intersection | ShaderKind::anyhit | ShaderKind::closesthit}}, 0 },
  { dxil::OpCode::RayQuery_CandidateInstanceContributionToHitGroupIndex, 4193, OpCodeClass::rayQuery_StateScalar, 1796, {{{1, 5}, OverloadKind::I32}}, {{{1, 5}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::RayQuery_CommittedInstanceContributionToHitGroupIndex, 4139, OpCodeClass::rayQuery_StateScalar, 1796, {{{1, 5}, OverloadKind::I32}}, {{{1, 5}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::AnnotateHandle, 1391, OpCodeClass::annotateHandle, 846, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 6}, ShaderKind::all_stages}}, -1 },
  { dxil::OpCode::CreateHandleFromBinding, 1788, OpCodeClass::createHandleFromBinding, 1156, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 6}, ShaderKind::all_stages}}, -1 },
  { dxil::OpCode::CreateHandleFromHeap, 2636, OpCodeClass::createHandleFromHeap, 1667, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 6}, ShaderKind::all_stages}}, -1 },
  { dxil::OpCode::Unpack4x8, 413, OpCodeClass::unpack4x8, 201, {{{1, 6}, OverloadKind::I16 | OverloadKind::I32}}, {{{1, 6}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::Pack4x8, 405, OpCodeClass::pack4x8, 203, {{{1, 6}, OverloadKind::I16 | OverloadKind::I32}}, {{{1, 6}, ShaderKind::all_stages}}, 2 },
  { dxil::OpCode::IsHelperLane, 1470, OpCodeClass::isHelperLane, 932, {{{1, 6}, OverloadKind::I1}}, {{{1, 6}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::QuadVote, 1678, OpCodeClass::quadVote, 1111, {{{1, 7}, OverloadKind::I1}}, {{{1, 7}, ShaderKind::pixel | ShaderKind::library | ShaderKind::compute | ShaderKind::amplification | ShaderKind::mesh | ShaderKind::node}}, 0 },
  { dxil::OpCode::TextureGatherRaw, 3838, OpCodeClass::textureGatherRaw, 2732, {{{1, 7}, OverloadKind::I16 | OverloadKind::I32 | OverloadKind::I64}}, {{{1, 7}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::SampleCmpLevel, 1997, OpCodeClass::sampleCmpLevel, 1329, {{{1, 7}, OverloadKind::HALF | OverloadKind::FLOAT}}, {{{1, 7}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::TextureStoreSample, 1451, OpCodeClass::textureStoreSample, 906, {{{1, 7}, OverloadKind::HALF | OverloadKind::FLOAT | OverloadKind::I16 | OverloadKind::I32}}, {{{1, 7}, ShaderKind::all_stages}}, 5 },
  { dxil::OpCode::AllocateNodeOutputRecords, 2960, OpCodeClass::allocateNodeOutputRecords, 1980, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 8}, ShaderKind::node}}, -1 },
  { dxil::OpCode::GetNodeRecordPtr, 2811, OpCodeClass::getNodeRecordPtr, 1913, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 8}, ShaderKind::node}}, 0 },
  { dxil::OpCode::IncrementOutputCount, 3690, OpCodeClass::incrementOutputCount, 2596, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 8}, ShaderKind::node}}, -1 },
  { dxil::OpCode::OutputComplete, 1654, OpCodeClass::outputComplete, 1096, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 8}, ShaderKind::node}}, -1 },
  { dxil::OpCode::GetInputRecordCount, 3567, OpCodeClass::getInputRecordCount, 2508, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 8}, ShaderKind::node}}, -1 },
  { dxil::OpCode::FinishedCrossGroupSharing, 1812, OpCodeClass::finishedCrossGroupSharing, 1180, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 8}, ShaderKind::node}}, -1 },
  { dxil::OpCode::BarrierByMemoryType, 1546, OpCodeClass::barrierByMemoryType, 985, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 8}, ShaderKind::all_stages}}, -1 },
  { dxil::OpCode::BarrierByMemoryHandle, 1429, OpCodeClass::barrierByMemoryHandle, 884, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 8}, ShaderKind::all_stages}}, -1 },
  { dxil::OpCode::BarrierByNodeRecordHandle, 1289, OpCodeClass::barrierByNodeRecordHandle, 744, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 8}, ShaderKind::node}}, -1 },
  { dxil::OpCode::CreateNodeOutputHandle, 1406, OpCodeClass::createNodeOutputHandle, 861, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 8}, ShaderKind::node}}, -1 },
  { dxil::OpCode::IndexNodeHandle, 1362, OpCodeClass::indexNodeHandle, 817, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 8}, ShaderKind::node}}, -1 },
  { dxil::OpCode::AnnotateNodeHandle, 1343, OpCodeClass::annotateNodeHandle, 798, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 8}, ShaderKind::node}}, -1 },
  { dxil::OpCode::CreateNodeInputRecordHandle, 1315, OpCodeClass::createNodeInputRecordHandle, 770, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 8}, ShaderKind::node}}, -1 },
  { dxil::OpCode::AnnotateNodeRecordHandle, 1264, OpCodeClass::annotateNodeRecordHandle, 719, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 8}, ShaderKind::node}}, -1 },
  { dxil::OpCode::NodeOutputIsValid, 1013, OpCodeClass::nodeOutputIsValid, 560, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 8}, ShaderKind::node}}, -1 },
  { dxil::OpCode::GetRemainingRecursionLevels, 3056, OpCodeClass::getRemainingRecursionLevels, 2048, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 8}, ShaderKind::node}}, -1 },
  { dxil::OpCode::SampleCmpGrad, 910, OpCodeClass::sampleCmpGrad, 480, {{{1, 8}, OverloadKind::HALF | OverloadKind::FLOAT}}, {{{1, 8}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::SampleCmpBias, 2864, OpCodeClass::sampleCmpBias, 1966, {{{1, 8}, OverloadKind::HALF | OverloadKind::FLOAT}}, {{{1, 8}, ShaderKind::pixel | ShaderKind::library | ShaderKind::compute | ShaderKind::amplification | ShaderKind::mesh | ShaderKind::node}}, 0 },
  { dxil::OpCode::StartVertexLocation, 2306, OpCodeClass::startVertexLocation, 1459, {{{1, 8}, OverloadKind::I32}}, {{{1, 8}, ShaderKind::vertex}}, 0 },
  { dxil::OpCode::StartInstanceLocation, 2269, OpCodeClass::startInstanceLocation, 1422, {{{1, 8}, OverloadKind::I32}}, {{{1, 8}, ShaderKind::vertex}}, 0 },
  { dxil::OpCode::AllocateRayQuery2, 104, OpCodeClass::allocateRayQuery2, 94, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 9}, ShaderKind::all_stages}}, -1 },
  { dxil::OpCode::HitObject_TraceRay, 4371, OpCodeClass::hitObject_TraceRay, 2970, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 9}, ShaderKind::library | ShaderKind::raygeneration | ShaderKind::closesthit | ShaderKind::miss}}, 15 },
  { dxil::OpCode::HitObject_FromRayQuery, 4444, OpCodeClass::hitObject_FromRayQuery, 3085, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 9}, ShaderKind::library | ShaderKind::raygeneration | ShaderKind::closesthit | ShaderKind::miss}}, -1 },
  { dxil::OpCode::HitObject_FromRayQueryWithAttrs, 3131, OpCodeClass::hitObject_FromRayQueryWithAttrs, 2113, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 9}, ShaderKind::library | ShaderKind::raygeneration | ShaderKind::closesthit | ShaderKind::miss}}, 3 },
  { dxil::OpCode::HitObject_MakeMiss, 3163, OpCodeClass::hitObject_MakeMiss, 2145, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 9}, ShaderKind::library | ShaderKind::raygeneration | ShaderKind::closesthit | ShaderKind::miss}}, -1 },
  { dxil::OpCode::HitObject_MakeNop, 2684, OpCodeClass::hitObject_MakeNop, 1715, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 9}, ShaderKind::library | ShaderKind::raygeneration | ShaderKind::closesthit | ShaderKind::miss}}, -1 },
  { dxil::OpCode::HitObject_Invoke, 1224, OpCodeClass::hitObject_Invoke, 679, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 9}, ShaderKind::library | ShaderKind::raygeneration | ShaderKind::closesthit | ShaderKind::miss}}, 2 },
  { dxil::OpCode::MaybeReorderThread, 754, OpCodeClass::maybeReorderThread, 324, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 9}, ShaderKind::library | ShaderKind::raygeneration}}, -1 },
  { dxil::OpCode::HitObject_IsMiss, 3182, OpCodeClass::hitObject_StateScalar, 1774, {{{1, 9}, OverloadKind::I1}}, {{{1, 9}, ShaderKind::library | ShaderKind::raygeneration | ShaderKind::closesthit | ShaderKind::miss}}, 0 },
  { dxil::OpCode::HitObject_IsHit, 3422, OpCodeClass::hitObject_StateScalar, 1774, {{{1, 9}, OverloadKind::I1}}, {{{1, 9}, ShaderKind::library | ShaderKind::raygeneration | ShaderKind::closesthit | ShaderKind::miss}}, 0 },
  { dxil::OpCode::HitObject_IsNop, 2702, OpCodeClass::hitObject_StateScalar, 1774, {{{1, 9}, OverloadKind::I1}}, {{{1, 9}, ShaderKind::library | ShaderKind::raygeneration | ShaderKind::closesthit | ShaderKind::miss}}, 0 },
  { dxil::OpCode::HitObject_RayFlags, 3019, OpCodeClass::hitObject_StateScalar, 1774, {{{1, 9}, OverloadKind::I32}}, {{{1, 9}, ShaderKind::library | ShaderKind::raygeneration | ShaderKind::closesthit | ShaderKind::miss}}, 0 },
  { dxil::OpCode::HitObject_RayTMin, 2076, OpCodeClass::hitObject_StateScalar, 1774, {{{1, 9}, OverloadKind::FLOAT}}, {{{1, 9}, ShaderKind::library | ShaderKind::raygeneration | ShaderKind::closesthit | ShaderKind::miss}}, 0 },
  { dxil::OpCode::HitObject_RayTCurrent, 3522, OpCodeClass::hitObject_StateScalar, 1774, {{{1, 9}, OverloadKind::FLOAT}}, {{{1, 9}, ShaderKind::library | ShaderKind::raygeneration | ShaderKind::closesthit | ShaderKind::miss}}, 0 },
  { dxil::OpCode::HitObject_WorldRayOrigin, 2126, OpCodeClass::hitObject_StateVector, 1870, {{{1, 9}, OverloadKind::FLOAT}}, {{{1, 9}, ShaderKind::library | ShaderKind::raygeneration | ShaderKind::closesthit | ShaderKind::miss}}, 0 },
  { dxil::OpCode::HitObject_WorldRayDirection, 2326, OpCodeClass::hitObject_StateVector, 1870, {{{1, 9}, OverloadKind::FLOAT}}, {{{1, 9}, ShaderKind::library | ShaderKind::raygeneration | ShaderKind::closesthit | ShaderKind::miss}}, 0 },
  { dxil::OpCode::HitObject_ObjectRayOrigin, 2175, OpCodeClass::hitObject_StateVector, 1870, {{{1, 9}, OverloadKind::FLOAT}}, {{{1, 9}, ShaderKind::library | ShaderKind::raygeneration | ShaderKind::closesthit | ShaderKind::miss}}, 0 },
  { dxil::OpCode::HitObject_ObjectRayDirection, 2381, OpCodeClass::hitObject_StateVector, 1870, {{{1, 9}, OverloadKind::FLOAT}}, {{{1, 9}, ShaderKind::library | ShaderKind::raygeneration | ShaderKind::closesthit | ShaderKind::miss}}, 0 },
  { dxil::OpCode::HitObject_ObjectToWorld3x4, 164, OpCodeClass::hitObject_StateMatrix, 2927, {{{1, 9}, OverloadKind::FLOAT}}, {{{1, 9}, ShaderKind::library | ShaderKind::raygeneration | ShaderKind::closesthit | ShaderKind::miss}}, 0 },
  { dxil::OpCode::HitObject_WorldToObject3x4, 261, OpCodeClass::hitObject_StateMatrix, 2927, {{{1, 9}, OverloadKind::FLOAT}}, {{{1, 9}, ShaderKind::library | ShaderKind::raygeneration | ShaderKind::closesthit | ShaderKind::miss}}, 0 },
  { dxil::OpCode::HitObject_GeometryIndex, 4265, OpCodeClass::hitObject_StateScalar, 1774, {{{1, 9}, OverloadKind::I32}}, {{{1, 9}, ShaderKind::library | ShaderKind::raygeneration | ShaderKind::closesthit | ShaderKind::miss}}, 0 },
  { dxil::OpCode::HitObject_InstanceIndex, 3870, OpCodeClass::hitObject_StateScalar, 1774, {{{1, 9}, OverloadKind::I32}}, {{{1, 9}, ShaderKind::library | ShaderKind::raygeneration | ShaderKind::closesthit | ShaderKind::miss}}, 0 },
  { dxil::OpCode::HitObject_InstanceID, 436, OpCodeClass::hitObject_StateScalar, 1774, {{{1, 9}, OverloadKind::I32}}, {{{1, 9}, ShaderKind::library | ShaderKind::raygeneration | ShaderKind::closesthit | ShaderKind::miss}}, 0 },
  { dxil::OpCode::HitObject_PrimitiveIndex, 4048, OpCodeClass::hitObject_StateScalar, 1774, {{{1, 9}, OverloadKind::I32}}, {{{1, 9}, ShaderKind::library | ShaderKind::raygeneration | ShaderKind::closesthit | ShaderKind::miss}}, 0 },
  { dxil::OpCode::HitObject_HitKind, 1074, OpCodeClass::hitObject_StateScalar, 1774, {{{1, 9}, OverloadKind::I32}}, {{{1, 9}, ShaderKind::library | ShaderKind::raygeneration | ShaderKind::closesthit | ShaderKind::miss}}, 0 },
  { dxil::OpCode::HitObject_ShaderTableIndex, 3958, OpCodeClass::hitObject_StateScalar, 1774, {{{1, 9}, OverloadKind::I32}}, {{{1, 9}, ShaderKind::library | ShaderKind::raygeneration | ShaderKind::closesthit | ShaderKind::miss}}, 0 },
  { dxil::OpCode::HitObject_SetShaderTableIndex, 3985, OpCodeClass::hitObject_SetShaderTableIndex, 2787, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 9}, ShaderKind::library | ShaderKind::raygeneration | ShaderKind::closesthit | ShaderKind::miss}}, -1 },
  { dxil::OpCode::HitObject_LoadLocalRootTableConstant, 3448, OpCodeClass::hitObject_LoadLocalRootTableConstant, 2399, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 9}, ShaderKind::library | ShaderKind::raygeneration | ShaderKind::closesthit | ShaderKind::miss}}, -1 },
  { dxil::OpCode::HitObject_Attributes, 2998, OpCodeClass::hitObject_Attributes, 2018, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 9}, ShaderKind::library | ShaderKind::raygeneration | ShaderKind::closesthit | ShaderKind::miss}}, 2 },
  { dxil::OpCode::RawBufferVectorLoad, 839, OpCodeClass::rawBufferVectorLoad, 409, {{{1, 9}, OverloadKind::HALF | OverloadKind::FLOAT | OverloadKind::DOUBLE | OverloadKind::I16 | OverloadKind::I32 | OverloadKind::I64}}, {{{1, 9}, ShaderKind::all_stages}}, 0 },
  { dxil::OpCode::RawBufferVectorStore, 1624, OpCodeClass::rawBufferVectorStore, 1075, {{{1, 9}, OverloadKind::HALF | OverloadKind::FLOAT | OverloadKind::DOUBLE | OverloadKind::I16 | OverloadKind::I32 | OverloadKind::I64}}, {{{1, 9}, ShaderKind::all_stages}}, 4 },
  { dxil::OpCode::VectorReduceAnd, 1058, OpCodeClass::vectorReduce, 621, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::VectorReduceOr, 2743, OpCodeClass::vectorReduce, 621, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 0}, ShaderKind::all_stages}}, 1 },
  { dxil::OpCode::FDot, 3711, OpCodeClass::dot, 2617, {{{1, 0}, OverloadKind::UNDEFINED}}, {{{1, 0}, ShaderKind::all_stages}}, 1 }  };
  // FIXME: change search to indexing with
  // Op once all DXIL operations are added.
  OpCodeProperty TmpProp;
  TmpProp.OpCode = Op;
  const OpCodeProperty *Prop =
      llvm::lower_bound(OpCodeProps, TmpProp,
                        [](const OpCodeProperty &A, const OpCodeProperty &B) {
                          return A.OpCode < B.OpCode;
                        });
  assert(Prop && "failed to find OpCodeProperty");
  return Prop;
}

static const char *getOpCodeName(dxil::OpCode Op) {


#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
  static const char DXILOpCodeNameTable[] = {
  /* 0 */ "LegacyF16ToF32\000"
  /* 15 */ "BitcastI32toF32\000"
  /* 31 */ "BitcastF32toI32\000"
  /* 47 */ "LegacyDoubleToSInt32\000"
  /* 68 */ "LegacyDoubleToUInt32\000"
  /* 89 */ "Log2\000"
  /* 94 */ "Exp2\000"
  /* 99 */ "Dot2\000"
  /* 104 */ "AllocateRayQuery2\000"
  /* 122 */ "Dot3\000"
  /* 127 */ "BitcastI64toF64\000"
  /* 143 */ "BitcastF64toI64\000"
  /* 159 */ "Dot4\000"
  /* 164 */ "HitObject_ObjectToWorld3x4\000"
  /* 191 */ "RayQuery_CommittedObjectToWorld3x4\000"
  /* 226 */ "RayQuery_CandidateObjectToWorld3x4\000"
  /* 261 */ "HitObject_WorldToObject3x4\000"
  /* 288 */ "RayQuery_CommittedWorldToObject3x4\000"
  /* 323 */ "RayQuery_CandidateWorldToObject3x4\000"
  /* 358 */ "LegacyF32ToF16\000"
  /* 373 */ "BitcastI16toF16\000"
  /* 389 */ "BitcastF16toI16\000"
  /* 405 */ "Pack4x8\000"
  /* 413 */ "Unpack4x8\000"
  /* 423 */ "GSInstanceID\000"
  /* 436 */ "HitObject_InstanceID\000"
  /* 457 */ "RayQuery_CommittedInstanceID\000"
  /* 486 */ "RayQuery_CandidateInstanceID\000"
  /* 515 */ "PrimitiveID\000"
  /* 527 */ "OutputControlPointID\000"
  /* 548 */ "ViewID\000"
  /* 555 */ "CalculateLOD\000"
  /* 568 */ "IsNaN\000"
  /* 574 */ "RayQuery_CommittedRayT\000"
  /* 597 */ "RayQuery_CandidateTriangleRayT\000"
  /* 628 */ "DerivFineX\000"
  /* 639 */ "DerivCoarseX\000"
  /* 652 */ "DerivFineY\000"
  /* 663 */ "DerivCoarseY\000"
  /* 676 */ "Fma\000"
  /* 680 */ "USubb\000"
  /* 686 */ "CreateHandleForLib\000"
  /* 705 */ "Frac\000"
  /* 710 */ "UAddc\000"
  /* 716 */ "Trunc\000"
  /* 722 */ "ThreadId\000"
  /* 731 */ "GroupId\000"
  /* 739 */ "FMad\000"
  /* 744 */ "IMad\000"
  /* 749 */ "UMad\000"
  /* 754 */ "MaybeReorderThread\000"
  /* 773 */ "TextureLoad\000"
  /* 785 */ "MinPrecXRegLoad\000"
  /* 801 */ "TempRegLoad\000"
  /* 813 */ "CBufferLoad\000"
  /* 825 */ "RawBufferLoad\000"
  /* 839 */ "RawBufferVectorLoad\000"
  /* 859 */ "GetMeshPayload\000"
  /* 874 */ "SampleGrad\000"
  /* 885 */ "WriteSamplerFeedbackGrad\000"
  /* 910 */ "SampleCmpGrad\000"
  /* 924 */ "Msad\000"
  /* 929 */ "RayQuery_Proceed\000"
  /* 946 */ "Dot4AddI8Packed\000"
  /* 962 */ "Dot4AddU8Packed\000"
  /* 978 */ "CheckAccessFullyMapped\000"
  /* 1001 */ "EvalSnapped\000"
  /* 1013 */ "NodeOutputIsValid\000"
  /* 1031 */ "EvalCentroid\000"
  /* 1044 */ "ObjectToWorld\000"
  /* 1058 */ "VectorReduceAnd\000"
  /* 1074 */ "HitObject_HitKind\000"
  /* 1092 */ "Round\000"
  /* 1098 */ "Discard\000"
  /* 1106 */ "RayQuery_CommittedTriangleFrontFace\000"
  /* 1142 */ "RayQuery_CandidateTriangleFrontFace\000"
  /* 1178 */ "Ibfe\000"
  /* 1183 */ "Ubfe\000"
  /* 1188 */ "InnerCoverage\000"
  /* 1202 */ "AtomicCompareExchange\000"
  /* 1224 */ "HitObject_Invoke\000"
  /* 1241 */ "MakeDouble\000"
  /* 1252 */ "SplitDouble\000"
  /* 1264 */ "AnnotateNodeRecordHandle\000"
  /* 1289 */ "BarrierByNodeRecordHandle\000"
  /* 1315 */ "CreateNodeInputRecordHandle\000"
  /* 1343 */ "AnnotateNodeHandle\000"
  /* 1362 */ "IndexNodeHandle\000"
  /* 1378 */ "CreateHandle\000"
  /* 1391 */ "AnnotateHandle\000"
  /* 1406 */ "CreateNodeOutputHandle\000"
  /* 1429 */ "BarrierByMemoryHandle\000"
  /* 1451 */ "TextureStoreSample\000"
  /* 1470 */ "IsHelperLane\000"
  /* 1483 */ "WaveIsFirstLane\000"
  /* 1499 */ "RayQuery_TraceRayInline\000"
  /* 1523 */ "RayQuery_CandidateType\000"
  /* 1546 */ "BarrierByMemoryType\000"
  /* 1566 */ "TextureStore\000"
  /* 1579 */ "MinPrecXRegStore\000"
  /* 1596 */ "TempRegStore\000"
  /* 1609 */ "RawBufferStore\000"
  /* 1624 */ "RawBufferVectorStore\000"
  /* 1645 */ "Saturate\000"
  /* 1654 */ "OutputComplete\000"
  /* 1669 */ "IsFinite\000"
  /* 1678 */ "QuadVote\000"
  /* 1687 */ "RayQuery_CandidateProceduralPrimitiveNonOpaque\000"
  /* 1734 */ "WaveActiveAllTrue\000"
  /* 1752 */ "WaveActiveAnyTrue\000"
  /* 1770 */ "Dot2AddHalf\000"
  /* 1782 */ "IsInf\000"
  /* 1788 */ "CreateHandleFromBinding\000"
  /* 1812 */ "FinishedCrossGroupSharing\000"
  /* 1838 */ "AcceptHitAndEndSearch\000"
  /* 1860 */ "WaveMatch\000"
  /* 1870 */ "DispatchMesh\000"
  /* 1883 */ "FirstbitSHi\000"
  /* 1895 */ "FirstbitHi\000"
  /* 1906 */ "Bfi\000"
  /* 1910 */ "WriteSamplerFeedback\000"
  /* 1931 */ "IsNormal\000"
  /* 1940 */ "WaveActiveAllEqual\000"
  /* 1959 */ "SampleLevel\000"
  /* 1971 */ "WriteSamplerFeedbackLevel\000"
  /* 1997 */ "SampleCmpLevel\000"
  /* 2012 */ "Ceil\000"
  /* 2017 */ "IMul\000"
  /* 2022 */ "UMul\000"
  /* 2027 */ "EmitStream\000"
  /* 2038 */ "EmitThenCutStream\000"
  /* 2056 */ "ATan\000"
  /* 2061 */ "HTan\000"
  /* 2066 */ "FMin\000"
  /* 2071 */ "SMin\000"
  /* 2076 */ "HitObject_RayTMin\000"
  /* 2094 */ "RayQuery_RayTMin\000"
  /* 2111 */ "UMin\000"
  /* 2116 */ "ASin\000"
  /* 2121 */ "HSin\000"
  /* 2126 */ "HitObject_WorldRayOrigin\000"
  /* 2151 */ "RayQuery_WorldRayOrigin\000"
  /* 2175 */ "HitObject_ObjectRayOrigin\000"
  /* 2201 */ "RayQuery_CommittedObjectRayOrigin\000"
  /* 2235 */ "RayQuery_CandidateObjectRayOrigin\000"
  /* 2269 */ "StartInstanceLocation\000"
  /* 2291 */ "DomainLocation\000"
  /* 2306 */ "StartVertexLocation\000"
  /* 2326 */ "HitObject_WorldRayDirection\000"
  /* 2354 */ "RayQuery_WorldRayDirection\000"
  /* 2381 */ "HitObject_ObjectRayDirection\000"
  /* 2410 */ "RayQuery_CommittedObjectRayDirection\000"
  /* 2447 */ "RayQuery_CandidateObjectRayDirection\000"
  /* 2484 */ "Texture2DMSGetSamplePosition\000"
  /* 2513 */ "RenderTargetGetSamplePosition\000"
  /* 2543 */ "FirstbitLo\000"
  /* 2554 */ "SampleCmpLevelZero\000"
  /* 2573 */ "QuadOp\000"
  /* 2580 */ "WaveActiveOp\000"
  /* 2593 */ "AtomicBinOp\000"
  /* 2605 */ "WavePrefixOp\000"
  /* 2618 */ "WaveMultiPrefixOp\000"
  /* 2636 */ "CreateHandleFromHeap\000"
  /* 2657 */ "SampleCmp\000"
  /* 2667 */ "TextureGatherCmp\000"
  /* 2684 */ "HitObject_MakeNop\000"
  /* 2702 */ "HitObject_IsNop\000"
  /* 2718 */ "FlattenedThreadIdInGroup\000"
  /* 2743 */ "VectorReduceOr\000"
  /* 2758 */ "CallShader\000"
  /* 2769 */ "TextureGather\000"
  /* 2783 */ "Barrier\000"
  /* 2791 */ "UpdateCounter\000"
  /* 2805 */ "Floor\000"
  /* 2811 */ "GetNodeRecordPtr\000"
  /* 2828 */ "SampleBias\000"
  /* 2839 */ "WriteSamplerFeedbackBias\000"
  /* 2864 */ "SampleCmpBias\000"
  /* 2878 */ "Abs\000"
  /* 2882 */ "RayQuery_CommittedTriangleBarycentrics\000"
  /* 2921 */ "RayQuery_CandidateTriangleBarycentrics\000"
  /* 2960 */ "AllocateNodeOutputRecords\000"
  /* 2986 */ "EmitIndices\000"
  /* 2998 */ "HitObject_Attributes\000"
  /* 3019 */ "HitObject_RayFlags\000"
  /* 3038 */ "RayQuery_RayFlags\000"
  /* 3056 */ "GetRemainingRecursionLevels\000"
  /* 3084 */ "DispatchRaysDimensions\000"
  /* 3107 */ "GetDimensions\000"
  /* 3121 */ "ACos\000"
  /* 3126 */ "HCos\000"
  /* 3131 */ "HitObject_FromRayQueryWithAttrs\000"
  /* 3163 */ "HitObject_MakeMiss\000"
  /* 3182 */ "HitObject_IsMiss\000"
  /* 3199 */ "CountBits\000"
  /* 3209 */ "Rbits\000"
  /* 3215 */ "SetMeshOutputCounts\000"
  /* 3235 */ "RayQuery_CommittedStatus\000"
  /* 3260 */ "QuadReadLaneAt\000"
  /* 3275 */ "WaveReadLaneAt\000"
  /* 3290 */ "LegacyDoubleToFloat\000"
  /* 3310 */ "WorldToObject\000"
  /* 3324 */ "WaveActiveBit\000"
  /* 3338 */ "RayQuery_CommitNonOpaqueTriangleHit\000"
  /* 3374 */ "IgnoreHit\000"
  /* 3384 */ "RayQuery_CommitProceduralPrimitiveHit\000"
  /* 3422 */ "HitObject_IsHit\000"
  /* 3438 */ "ReportHit\000"
  /* 3448 */ "HitObject_LoadLocalRootTableConstant\000"
  /* 3485 */ "LoadPatchConstant\000"
  /* 3503 */ "StorePatchConstant\000"
  /* 3522 */ "HitObject_RayTCurrent\000"
  /* 3544 */ "LoadOutputControlPoint\000"
  /* 3567 */ "GetInputRecordCount\000"
  /* 3587 */ "RenderTargetGetSampleCount\000"
  /* 3614 */ "WaveGetLaneCount\000"
  /* 3631 */ "WaveAllBitCount\000"
  /* 3647 */ "WavePrefixBitCount\000"
  /* 3666 */ "WaveMultiPrefixBitCount\000"
  /* 3690 */ "IncrementOutputCount\000"
  /* 3711 */ "FDot\000"
  /* 3716 */ "WaveActiveBallot\000"
  /* 3733 */ "RayQuery_Abort\000"
  /* 3748 */ "RSqrt\000"
  /* 3754 */ "WaveReadLaneFirst\000"
  /* 3772 */ "LoadInput\000"
  /* 3782 */ "StoreOutput\000"
  /* 3794 */ "StorePrimitiveOutput\000"
  /* 3815 */ "StoreVertexOutput\000"
  /* 3833 */ "UDiv\000"
  /* 3838 */ "TextureGatherRaw\000"
  /* 3855 */ "FMax\000"
  /* 3860 */ "SMax\000"
  /* 3865 */ "UMax\000"
  /* 3870 */ "HitObject_InstanceIndex\000"
  /* 3894 */ "RayQuery_CommittedInstanceIndex\000"
  /* 3926 */ "RayQuery_CandidateInstanceIndex\000"
  /* 3958 */ "HitObject_ShaderTableIndex\000"
  /* 3985 */ "HitObject_SetShaderTableIndex\000"
  /* 4015 */ "EvalSampleIndex\000"
  /* 4031 */ "WaveGetLaneIndex\000"
  /* 4048 */ "HitObject_PrimitiveIndex\000"
  /* 4073 */ "RayQuery_CommittedPrimitiveIndex\000"
  /* 4106 */ "RayQuery_CandidatePrimitiveIndex\000"
  /* 4139 */ "RayQuery_CommittedInstanceContributionToHitGroupIndex\000"
  /* 4193 */ "RayQuery_CandidateInstanceContributionToHitGroupIndex\000"
  /* 4247 */ "DispatchRaysIndex\000"
  /* 4265 */ "HitObject_GeometryIndex\000"
  /* 4289 */ "RayQuery_CommittedGeometryIndex\000"
  /* 4321 */ "RayQuery_CandidateGeometryIndex\000"
  /* 4353 */ "AttributeAtVertex\000"
  /* 4371 */ "HitObject_TraceRay\000"
  /* 4390 */ "CBufferLoadLegacy\000"
  /* 4408 */ "CycleCounterLegacy\000"
  /* 4427 */ "AllocateRayQuery\000"
  /* 4444 */ "HitObject_FromRayQuery\000"
};
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

  auto *Prop = getOpCodeProperty(Op);
  unsigned Index = Prop->OpCodeNameOffset;
  return DXILOpCodeNameTable + Index;
}

static const char *getOpCodeClassName(const OpCodeProperty &Prop) {


#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
  static const char DXILOpCodeClassNameTable[] = {
  /* 0 */ "legacyF16ToF32\000"
  /* 15 */ "bitcastI32toF32\000"
  /* 31 */ "bitcastF32toI32\000"
  /* 47 */ "legacyDoubleToSInt32\000"
  /* 68 */ "legacyDoubleToUInt32\000"
  /* 89 */ "dot2\000"
  /* 94 */ "allocateRayQuery2\000"
  /* 112 */ "dot3\000"
  /* 117 */ "bitcastI64toF64\000"
  /* 133 */ "bitcastF64toI64\000"
  /* 149 */ "dot4\000"
  /* 154 */ "legacyF32ToF16\000"
  /* 169 */ "bitcastI16toF16\000"
  /* 185 */ "bitcastF16toI16\000"
  /* 201 */ "unpack4x8\000"
  /* 211 */ "gsInstanceID\000"
  /* 224 */ "instanceID\000"
  /* 235 */ "primitiveID\000"
  /* 247 */ "outputControlPointID\000"
  /* 268 */ "viewID\000"
  /* 275 */ "calculateLOD\000"
  /* 288 */ "createHandleForLib\000"
  /* 307 */ "threadId\000"
  /* 316 */ "groupId\000"
  /* 324 */ "maybeReorderThread\000"
  /* 343 */ "textureLoad\000"
  /* 355 */ "minPrecXRegLoad\000"
  /* 371 */ "tempRegLoad\000"
  /* 383 */ "rawBufferLoad\000"
  /* 397 */ "cbufferLoad\000"
  /* 409 */ "rawBufferVectorLoad\000"
  /* 429 */ "getMeshPayload\000"
  /* 444 */ "sampleGrad\000"
  /* 455 */ "writeSamplerFeedbackGrad\000"
  /* 480 */ "sampleCmpGrad\000"
  /* 494 */ "rayQuery_Proceed\000"
  /* 511 */ "dot4AddPacked\000"
  /* 525 */ "checkAccessFullyMapped\000"
  /* 548 */ "evalSnapped\000"
  /* 560 */ "nodeOutputIsValid\000"
  /* 578 */ "evalCentroid\000"
  /* 591 */ "objectToWorld\000"
  /* 605 */ "hitKind\000"
  /* 613 */ "discard\000"
  /* 621 */ "vectorReduce\000"
  /* 634 */ "innerCoverage\000"
  /* 648 */ "coverage\000"
  /* 657 */ "atomicCompareExchange\000"
  /* 679 */ "hitObject_Invoke\000"
  /* 696 */ "makeDouble\000"
  /* 707 */ "splitDouble\000"
  /* 719 */ "annotateNodeRecordHandle\000"
  /* 744 */ "barrierByNodeRecordHandle\000"
  /* 770 */ "createNodeInputRecordHandle\000"
  /* 798 */ "annotateNodeHandle\000"
  /* 817 */ "indexNodeHandle\000"
  /* 833 */ "createHandle\000"
  /* 846 */ "annotateHandle\000"
  /* 861 */ "createNodeOutputHandle\000"
  /* 884 */ "barrierByMemoryHandle\000"
  /* 906 */ "textureStoreSample\000"
  /* 925 */ "sample\000"
  /* 932 */ "isHelperLane\000"
  /* 945 */ "waveIsFirstLane\000"
  /* 961 */ "rayQuery_TraceRayInline\000"
  /* 985 */ "barrierByMemoryType\000"
  /* 1005 */ "textureStore\000"
  /* 1018 */ "minPrecXRegStore\000"
  /* 1035 */ "tempRegStore\000"
  /* 1048 */ "rawBufferStore\000"
  /* 1063 */ "bufferStore\000"
  /* 1075 */ "rawBufferVectorStore\000"
  /* 1096 */ "outputComplete\000"
  /* 1111 */ "quadVote\000"
  /* 1120 */ "waveAllTrue\000"
  /* 1132 */ "waveAnyTrue\000"
  /* 1144 */ "dot2AddHalf\000"
  /* 1156 */ "createHandleFromBinding\000"
  /* 1180 */ "finishedCrossGroupSharing\000"
  /* 1206 */ "acceptHitAndEndSearch\000"
  /* 1228 */ "waveMatch\000"
  /* 1238 */ "dispatchMesh\000"
  /* 1251 */ "writeSamplerFeedback\000"
  /* 1272 */ "waveActiveAllEqual\000"
  /* 1291 */ "sampleLevel\000"
  /* 1303 */ "writeSamplerFeedbackLevel\000"
  /* 1329 */ "sampleCmpLevel\000"
  /* 1344 */ "emitStream\000"
  /* 1355 */ "emitThenCutStream\000"
  /* 1373 */ "cutStream\000"
  /* 1383 */ "rayTMin\000"
  /* 1391 */ "worldRayOrigin\000"
  /* 1406 */ "objectRayOrigin\000"
  /* 1422 */ "startInstanceLocation\000"
  /* 1444 */ "domainLocation\000"
  /* 1459 */ "startVertexLocation\000"
  /* 1479 */ "worldRayDirection\000"
  /* 1497 */ "objectRayDirection\000"
  /* 1516 */ "texture2DMSGetSamplePosition\000"
  /* 1545 */ "renderTargetGetSamplePosition\000"
  /* 1575 */ "sampleCmpLevelZero\000"
  /* 1594 */ "quadOp\000"
  /* 1601 */ "waveActiveOp\000"
  /* 1614 */ "waveAllOp\000"
  /* 1624 */ "atomicBinOp\000"
  /* 1636 */ "wavePrefixOp\000"
  /* 1649 */ "waveMultiPrefixOp\000"
  /* 1667 */ "createHandleFromHeap\000"
  /* 1688 */ "sampleCmp\000"
  /* 1698 */ "textureGatherCmp\000"
  /* 1715 */ "hitObject_MakeNop\000"
  /* 1733 */ "flattenedThreadIdInGroup\000"
  /* 1758 */ "threadIdInGroup\000"
  /* 1774 */ "hitObject_StateScalar\000"
  /* 1796 */ "rayQuery_StateScalar\000"
  /* 1817 */ "callShader\000"
  /* 1828 */ "textureGather\000"
  /* 1842 */ "barrier\000"
  /* 1850 */ "bufferUpdateCounter\000"
  /* 1870 */ "hitObject_StateVector\000"
  /* 1892 */ "rayQuery_StateVector\000"
  /* 1913 */ "getNodeRecordPtr\000"
  /* 1930 */ "sampleBias\000"
  /* 1941 */ "writeSamplerFeedbackBias\000"
  /* 1966 */ "sampleCmpBias\000"
  /* 1980 */ "allocateNodeOutputRecords\000"
  /* 2006 */ "emitIndices\000"
  /* 2018 */ "hitObject_Attributes\000"
  /* 2039 */ "rayFlags\000"
  /* 2048 */ "getRemainingRecursionLevels\000"
  /* 2076 */ "dispatchRaysDimensions\000"
  /* 2099 */ "getDimensions\000"
  /* 2113 */ "hitObject_FromRayQueryWithAttrs\000"
  /* 2145 */ "hitObject_MakeMiss\000"
  /* 2164 */ "unaryBits\000"
  /* 2174 */ "setMeshOutputCounts\000"
  /* 2194 */ "binaryWithTwoOuts\000"
  /* 2212 */ "quadReadLaneAt\000"
  /* 2227 */ "waveReadLaneAt\000"
  /* 2242 */ "isSpecialFloat\000"
  /* 2257 */ "legacyDoubleToFloat\000"
  /* 2277 */ "worldToObject\000"
  /* 2291 */ "waveActiveBit\000"
  /* 2305 */ "rayQuery_CommitNonOpaqueTriangleHit\000"
  /* 2341 */ "ignoreHit\000"
  /* 2351 */ "rayQuery_CommitProceduralPrimitiveHit\000"
  /* 2389 */ "reportHit\000"
  /* 2399 */ "hitObject_LoadLocalRootTableConstant\000"
  /* 2436 */ "loadPatchConstant\000"
  /* 2454 */ "storePatchConstant\000"
  /* 2473 */ "rayTCurrent\000"
  /* 2485 */ "loadOutputControlPoint\000"
  /* 2508 */ "getInputRecordCount\000"
  /* 2528 */ "renderTargetGetSampleCount\000"
  /* 2555 */ "waveGetLaneCount\000"
  /* 2572 */ "waveMultiPrefixBitCount\000"
  /* 2596 */ "incrementOutputCount\000"
  /* 2617 */ "dot\000"
  /* 2621 */ "waveActiveBallot\000"
  /* 2638 */ "rayQuery_Abort\000"
  /* 2653 */ "waveReadLaneFirst\000"
  /* 2671 */ "loadInput\000"
  /* 2681 */ "storeOutput\000"
  /* 2693 */ "storePrimitiveOutput\000"
  /* 2714 */ "storeVertexOutput\000"
  /* 2732 */ "textureGatherRaw\000"
  /* 2749 */ "binaryWithCarryOrBorrow\000"
  /* 2773 */ "instanceIndex\000"
  /* 2787 */ "hitObject_SetShaderTableIndex\000"
  /* 2817 */ "evalSampleIndex\000"
  /* 2833 */ "sampleIndex\000"
  /* 2845 */ "waveGetLaneIndex\000"
  /* 2862 */ "primitiveIndex\000"
  /* 2877 */ "dispatchRaysIndex\000"
  /* 2895 */ "geometryIndex\000"
  /* 2909 */ "attributeAtVertex\000"
  /* 2927 */ "hitObject_StateMatrix\000"
  /* 2949 */ "rayQuery_StateMatrix\000"
  /* 2970 */ "hitObject_TraceRay\000"
  /* 2989 */ "traceRay\000"
  /* 2998 */ "cbufferLoadLegacy\000"
  /* 3016 */ "cycleCounterLegacy\000"
  /* 3035 */ "tertiary\000"
  /* 3044 */ "binary\000"
  /* 3051 */ "quaternary\000"
  /* 3062 */ "unary\000"
  /* 3068 */ "allocateRayQuery\000"
  /* 3085 */ "hitObject_FromRayQuery\000"
};
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

  unsigned Index = Prop.OpCodeClassNameOffset;
  return DXILOpCodeClassNameTable + Index;
}

#undef DXIL_OP_OPERATION_TABLE
#endif

